- title: Tiptitleword
  text: Tiptextword.

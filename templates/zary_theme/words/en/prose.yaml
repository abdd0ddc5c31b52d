done: Done
not_done: Not done
struck: "[struck out: {text}]"

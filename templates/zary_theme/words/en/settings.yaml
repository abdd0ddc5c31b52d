colour:
  cause: '"{value}" is not a colour'
  remedy: 'Write its six-digit code, as in accent: "#7a1f2b".'
timezone:
  cause: '"{value}" is not the name of a time zone'
  remedy: Write a region and its large city in English, such as Europe/London or America/New_York.

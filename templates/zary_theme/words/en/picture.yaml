long_animation:
  cause: 'the animation {file} is too long: {frames} frames, and at {size} the limit is {most}'
  remedy: Shorten it or make it smaller, or put it on a video site and link to it.
more_pages:
  cause: '{file} has several pages, and only the first is shown'
  remedy: Save each page that readers need as a picture of its own.
long_text:
  cause: the text of {file}, without its pictures, is larger than {limit} MB
  remedy: Make it shorter, or split it.
no_alt:
  cause: the picture has no description for readers who cannot see it
  remedy: 'Describe it in the first square brackets: ![What it shows]'

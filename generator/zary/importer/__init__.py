"""Documents, blog posts and back issues into `content/`.

`finding` lists the files, `formats` reads each into an `original`, and `layout` tells its columns,
tips and terms apart. `plan` numbers the issues and gathers the changes, with `links` and `pictures`
made to lead somewhere. `vetting` tries the changes on the real build, and `saving` makes them.
"""

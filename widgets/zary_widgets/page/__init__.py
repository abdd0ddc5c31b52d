"""What all widgets share on the page. Only this and each game's `page` touch the browser.

The loader runs `main`, which imports a widget's module and calls its `mount(widget)`. The markup
is already on the page, in its first state, and the module only updates it. Brython sets a
property ten times slower than it calls a method, hence `replaceChildren` for text and
`toggleAttribute` for flags.
"""

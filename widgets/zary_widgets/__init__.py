"""What runs both in the build and on the page. It needs nothing but Brython's core."""

from zary_widgets.moved import keep_old_names

keep_old_names()  # a page is sent this file empty

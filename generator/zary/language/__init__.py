"""What differs between languages. Each is one `Language`, and a folder in the theme's `words/`.

Only plural forms are elsewhere, in `zary_widgets.words`, because a page counts too.
"""

from zary.language.english import ENGLISH
from zary.language.russian import RUSSIAN

LANGUAGES = {language.code: language for language in (RUSSIAN, ENGLISH)}
DEFAULT = RUSSIAN

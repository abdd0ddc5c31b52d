"""The site's search index: static files, of which a query fetches a few small ones.

    page → entries → sheets → volumes → lexicon          written here
    word → lexicon → volumes → sheets → results          read by engine.js

Ready-made engines index from scratch, and cut Russian words by rule, which parts «ставок» from
«ставка». This one looks words up in a dictionary, and a new issue changes only its last volume.
"""

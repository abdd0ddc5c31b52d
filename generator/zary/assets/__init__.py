"""What a site holds beside its pages: the widgets' scripts, and pictures."""

"""The composers. Each is a `Form` of `form.py`, made from declared fields.

declared     any block
rows         a table and a dialogue
notations    dice, cards and the other signs within a line
deal         a deal or a problem, over `written_deal`
entries      a tip or a term, for their own screens
tallies      readers' answers, as a chart or as points
pulka, quiz, seasons, sleight
"""

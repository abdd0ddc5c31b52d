"""What differs between Russian and English: typography, spelling, word forms and dates."""

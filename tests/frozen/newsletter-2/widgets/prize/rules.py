def share(prize, winners):
    return prize // winners

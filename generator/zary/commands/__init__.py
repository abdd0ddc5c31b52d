"""Arguments in and words out.

A command is a module with `add_arguments(parser)` and `run(args, problems)`, which `cli.COMMANDS`
names. The other modules hold flags and questions that several commands share.
"""

"""The one door: all that can be done with a newsletter, by the terminal and the app alike.

A workflow takes the newsletter's folder and a `Caller`. It prints nothing, can be cancelled from
another thread, and raises `Stopped` after adding the reason to the caller's problems.

    writing      create, new_issue, new_page, open_file, save_file
    autosave     save_typed, which joins an edit with what was changed elsewhere
    history      versions, restore, delete
    additions    add_picture, attach, text_of: what is pasted or dropped into a text
    entries      open_list, save_list, remove_entry: the tips and the terms
    overview     texts_of, look_of
    previewing   preview
    publishing   publish
    timing       publish_at, call_off, take_down
    outlook      outlook, reach
    configuring  typed_settings, change_settings, keep_password
    backup       back_up, restore
    computer     turn_scheduler_on, turn_scheduler_off, make_shortcut
    scheduled    publish_due
    mailing      plan_send, send, send_test
    mailbox      read_mailbox; letters, decide, decide_about
    answers      answers_to
    readers      subscribe, subscribe_list, suppress; everyone, weeks, deliveries
    recovery     recover
    exports      export_letter, export_post
    logins       log_in, log_out
    login_checks check_logins; check_host, check_mail_server, check_mailbox, check_telegram

`zary.building.check` and `build`, and `zary.importer.import_files`, are called in the same way.
They are separate modules so that a command imports only what it uses.
"""

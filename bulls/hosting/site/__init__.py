"""The course as a folder of static files, with Python in the reader's browser.

`runtime` and `building` make the folder. `page/` runs in the reader's page, `worker/` beside it,
and `vendor/` holds others' JavaScript, which tests/tools/bundles rebuilds.
"""

# Jupyter's server runs this as its configuration. It leads Python to the Spanish language pack, and
# lays the course's words over what JupyterLab is sent, so that no pack's own files are changed.
import json
import os
import sys


def offer(folder):
    with open(os.path.join(folder, "menus.json"), encoding="utf-8") as file:
        menus = json.load(file)
    if menus["pack"]:
        sys.path.insert(0, menus["pack"])

    from jupyterlab_server import translations_handler

    plain = translations_handler.get_language_pack

    def completed(locale):
        data, complaint = plain(locale)
        # Without its pack, Spanish would be half English.
        if locale == menus["locale"] and (data or not menus["pack"]):
            about = {"domain": "jupyterlab", "language": locale.replace("_", "-"), "plural_forms": "nplurals=2; plural=(n != 1);"}
            words = data.setdefault("jupyterlab", {"": about})
            for english, text in menus["words"].items():
                words[english] = text if isinstance(text, list) else [text]
        return data, complaint

    translations_handler.get_language_pack = completed


offer(os.path.dirname(__file__))

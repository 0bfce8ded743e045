"""One code in many forms. The server and the client must read each the same way."""

CODE = "CHK347"
TYPED = [
    " chk-347 ",
    "ＣＨＫ３４７",
    "снк 347",
    "CHK٣٤٧",
    "CHK३४७",
    "\u200fCHK\u2013347.",
    "CHK/347",
    "https://example.org/games/r/CHK347?view=projector",
    "Join my race (http://192.168.1.5:8000/R/chk347).",
    "example.org/chk347",
]

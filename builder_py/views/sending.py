"""Something to send: its link, its QR code if that can be read, and its file."""

from contextlib import suppress

from ..core.files.link import packed
from ..core.language import remembered, tr, tr_n
from ..core.refusal import Refusal
from ..core.shape import Json
from ..core.words import grouped
from .markup import Html, button, html, joined

QR_LENGTH = 850
"""Longer links make a code too dense for a phone's camera."""
MESSAGE_LENGTH = 2000
"""Discord's limit."""
LINK_LENGTH = 8000
"""Past this, what a GM sends is a file alone, since mail and chat would cut its link."""


def sent_html(key: str, label: str, page: str, sent: Json, download: Html) -> Html:
    """A pack, an invitation or an award, which `page` opens. `download` is the attribute that gives its file."""
    file = html("<p>{}</p>", button(tr("Download the file"), download, "is-small"))
    with suppress(Refusal):
        if len(link := f"{page}#{packed(sent)}") <= LINK_LENGTH:
            return joined([link_html(key, label, link), file])
    return html('<p class="rw-gap">{}</p>{}', tr("This is too long for a link, so send it as a file."), file)


def link_html(key: str, label: str, link: str) -> Html:
    return html(
        '<div class="rw-namer"><input type="text" id="{key}" readonly aria-label="{label}" value="{link}">{copy}</div>'
        "{code}",
        key=key,
        label=label,
        link=link,
        copy=button(tr("Copy the link"), html('data-command="copy-link" value="{}"', key), "is-primary"),
        code=_qr_code(link) if len(link) <= QR_LENGTH else _too_long(len(link)),
    )


def _too_long(length: int) -> Html:
    if length > MESSAGE_LENGTH:
        warning = tr_n(
            "At {count} character this link is too long for a QR code or a Discord message.",
            "At {count} characters this link is too long for a QR code or a Discord message.",
            length,
            count=grouped(length),
        )
    else:
        warning = tr_n(
            "At {count} character this link is too long for a QR code.",
            "At {count} characters this link is too long for a QR code.",
            length,
            count=grouped(length),
        )
    return html('<p class="rw-gap">{} {}</p>', warning, tr("It still works, but the file is easier to send."))


@remembered(2)
def _qr_code(link: str) -> Html:
    import segno  # Not needed until a link is shown, so it stays off the start-up path.

    # Compressed text looks random under any mask, and trying all eight takes most of the time.
    code = segno.make_qr(link, error="l", mask=2, boost_error=False)
    image = code.svg_data_uri(dark="#000", light="#fff", omitsize=True)
    return html('<img class="rw-qr" alt="{}" src="{}">', tr("QR code of the link"), image)

import contextlib
import ssl
from datetime import timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.x509.oid import ExtendedKeyUsageOID

from bluffhouse.server.machine import tls
from bluffhouse.server.machine.tls import tls_context


def made(data, *hosts):
    tls_context(data, list(hosts), None, None)
    return (data / "https.pem").read_bytes()


def shake_hands(context, trusted, host):
    to_server, to_client = ssl.MemoryBIO(), ssl.MemoryBIO()
    server = context.wrap_bio(to_server, to_client, server_side=True)
    client = ssl.create_default_context(cafile=trusted).wrap_bio(
        to_client, to_server, server_hostname=host
    )
    for side in (client, server):
        with contextlib.suppress(ssl.SSLWantReadError):
            side.do_handshake()
    client.do_handshake()


@pytest.fixture
def own(tmp_path):
    """A certificate and its key in two files, as a user has them."""
    cert, marker, key = made(tmp_path / "own", "pub.example").partition(b"-----BEGIN PRIVATE")
    (tmp_path / "cert.pem").write_bytes(cert)
    (tmp_path / "key.pem").write_bytes(marker + key)
    return tmp_path / "cert.pem", tmp_path / "key.pem"


def test_the_certificate_is_good_for_its_hosts_and_no_other(tmp_path):
    context = tls_context(tmp_path, ["192.168.1.20", "fe80::1%eth0", "Café.local"], None, None)
    for host in ["192.168.1.20", "fe80::1", "café.local", "localhost"]:
        shake_hands(context, tmp_path / "https.pem", host)
    with pytest.raises(ssl.SSLCertVerificationError):
        shake_hands(context, tmp_path / "https.pem", "192.168.1.21")


def test_it_is_private_and_has_what_apple_asks_for(tmp_path):
    certificate = x509.load_pem_x509_certificate(made(tmp_path, "10.0.0.2"))
    assert (tmp_path / "https.pem").stat().st_mode & 0o077 == 0
    assert certificate.not_valid_after_utc - certificate.not_valid_before_utc < timedelta(398)
    usage = certificate.extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert list(usage) == [ExtendedKeyUsageOID.SERVER_AUTH]


def test_it_is_kept_until_a_new_address_appears(tmp_path):
    first = made(tmp_path, "10.0.0.2", "10.0.0.3")
    assert made(tmp_path, "10.0.0.3") == first
    assert made(tmp_path, "10.0.0.4") != first


def test_the_file_to_hand_out_follows_the_certificate_and_has_no_key(tmp_path):
    public = tmp_path / "https-certificate.pem"
    for host in ("10.0.0.2", "10.0.0.3"):
        shake_hands(tls_context(tmp_path, [host], None, None), public, host)
    public.unlink()
    made(tmp_path)
    assert "PRIVATE" not in public.read_text()


def test_it_is_renewed_before_it_expires(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tls, "LIFETIME", timedelta(days=5))
        nearly_over = made(tmp_path)
    assert made(tmp_path) != nearly_over


def test_a_damaged_one_is_replaced(tmp_path):
    (tmp_path / "https.pem").write_bytes(made(tmp_path)[:-90])
    shake_hands(tls_context(tmp_path, [], None, None), tmp_path / "https.pem", "localhost")


def test_the_users_own_certificate_is_served(tmp_path, own):
    shake_hands(tls_context(tmp_path / "data", [], *own), own[0], "pub.example")
    assert not (tmp_path / "data").exists()


def test_bad_files_are_explained(tmp_path, own):
    cert, key = own
    made(tmp_path)
    locked = tmp_path / "locked.pem"
    locked.write_bytes(
        serialization.load_pem_private_key(key.read_bytes(), None).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.PKCS8,
            serialization.BestAvailableEncryption(b"open sesame"),
        )
    )
    for files, message in [
        ((None, key), "needs its certificate"),
        ((cert, None), "expected a PEM certificate and its own key"),
        ((cert, tmp_path / "https.pem"), "its own key"),
        ((tmp_path / "missing.pem", key), "cannot read .*missing.pem"),
        ((cert, locked), "has a passphrase"),
    ]:
        with pytest.raises(ValueError, match=message):
            tls_context(tmp_path, [], *files)
    with pytest.raises(ValueError, match="cannot keep a certificate"):
        tls_context(cert / "data", [], None, None)


def test_a_data_folder_made_for_the_certificate_is_private(tmp_path):
    tls_context(tmp_path / "new", [], None, None)
    assert (tmp_path / "new").stat().st_mode & 0o077 == 0

"""HTTPS, which phones ask for before they let a page feel a shake."""

import ipaddress
import ssl
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

BROWSER_WARNING = """\
Each browser will warn that the connection is not private. That is because this computer made
its own certificate, so nobody the browser knows vouches for it. The connection is encrypted.
Check that the address is the one shown here, then go on: "Advanced", then "Proceed" in Chrome;
"Show Details", then "visit this website" in Safari."""

# What a host may hand out. The file beside it, https.pem, holds the private key too.
CERTIFICATE_FILE = "https-certificate.pem"

# Apple's devices refuse a certificate that lasts much longer than a year.
LIFETIME = timedelta(days=365)
RENEW_WITH = timedelta(days=30)


def tls_context(
    data: Path, hosts: list[str], cert: Path | None, key: Path | None
) -> ssl.SSLContext:
    """Serve the user's certificate or, given none, one for `hosts` that is kept in `data`."""
    if cert is not None:
        return _load(cert, key)
    if key is not None:
        raise ValueError(f"the key {key} needs its certificate too")
    kept, names = data / "https.pem", {_name(host) for host in ["localhost", *hosts]}
    try:
        if not _still_serves(kept, names):
            _write_privately(kept, _self_signed(names))
        certificate = x509.load_pem_x509_certificate(kept.read_bytes())
        (data / CERTIFICATE_FILE).write_bytes(certificate.public_bytes(serialization.Encoding.PEM))
    except OSError as error:
        raise ValueError(f"cannot keep a certificate in {data}: {error.strerror}") from error
    return _load(kept, None)


def _load(cert: Path, key: Path | None) -> ssl.SSLContext:
    def refuse_passphrase() -> str:
        raise ValueError(f"the key in {key or cert} has a passphrase; give one without")

    files = f"{cert} and {key}" if key else str(cert)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(cert, key, password=refuse_passphrase)
    except ssl.SSLError as error:
        raise ValueError(f"expected a PEM certificate and its own key in {files}") from error
    except OSError as error:
        raise ValueError(f"cannot read {files}: {error.strerror}") from error
    return context


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host.partition("%")[0]))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode().lower())


def _still_serves(kept: Path, names: set[x509.GeneralName]) -> bool:
    """A new certificate makes every phone warn again, so the old one stays while it will do."""
    try:
        _load(kept, None)
        certificate = x509.load_pem_x509_certificate(kept.read_bytes())
        covered = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName)
    except (ValueError, x509.ExtensionNotFound):
        return False
    renewal = certificate.not_valid_after_utc - RENEW_WITH
    in_date = certificate.not_valid_before_utc <= datetime.now(UTC) < renewal
    return in_date and names <= set(covered.value)


def _self_signed(names: set[x509.GeneralName]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Bluffhouse")])
    start = datetime.now(UTC) - timedelta(days=1)  # A phone's clock may be behind.
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(sorted(names, key=repr)), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def _write_privately(path: Path, content: bytes) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is its owner's alone from the start, and takes the old one's place whole.
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)

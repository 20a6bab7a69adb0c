//! Getting the face model: from the user's file, the cache, or once from its makers.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use sha2::{Digest, Sha256};
use ureq::Timeout;
use ureq::tls::{RootCerts, TlsConfig};

use crate::atomic;
use crate::fault::contained;
use crate::place::Detector;
use crate::settings::{cache_folder, variable};
use crate::text::{harmless, shown};

const HUB: &str = "https://huggingface.co";
const PAGE: &str = "opencv/face_detection_yunet";
const REVISION: &str = "3cc26e7f1014a5ee5d74a42acee58bafc9d0a310";
const NAME: &str = "face_detection_yunet_2023mar.onnx";
const SHA256: &str = "8f2383e4dd3cfbb4553ea8718107fc0423210dc964f9f4280604804ed2552fa4";
const MAX_BYTES: u64 = 16 << 20;
/// The timeout for each step before the server answers, so that a dead connection fails quickly.
const ANSWER_PATIENCE: Duration = Duration::from_secs(10);
/// The timeout for the whole download, which is long enough at 16 kbit/s.
const PATIENCE: Duration = Duration::from_secs(120);
const PRIVACY: &str = "Photos never leave this machine.";

pub fn from_file(path: &Path) -> Result<Detector> {
    let load = || read(path).and_then(|onnx| Detector::new(&onnx));
    let detector = contained(load, "not a YuNet face model")
        .with_context(|| format!("--model {}", shown(path)))?;
    say!("Finding faces with the model in {}. {PRIVACY}", shown(path));
    Ok(detector)
}

/// Loads the standard model. If that fails, prints why and returns `None`.
pub fn standard(offline: bool, dry_run: bool) -> Option<Detector> {
    let detector = cached_or_downloaded(offline, dry_run).and_then(|onnx| Detector::new(&onnx));
    let explain = |why: &anyhow::Error| {
        let why = harmless(&format!("{why:#}"));
        say!("No face model ({why}): placing squares by skin, detail and where heads usually are.");
    };
    detector.inspect_err(explain).ok()
}

fn cached_or_downloaded(offline: bool, dry_run: bool) -> Result<Vec<u8>> {
    let cache = cache_folder().map(|folder| folder.join(NAME));
    if let Some(path) = &cache
        && let Ok(model) = read(path)
        && is_genuine(&model)
    {
        say!("Finding faces with the model in {}. {PRIVACY}", shown(path));
        return Ok(model);
    }
    ensure!(!offline, "--offline, and none is cached");
    let is_on = |value: OsString| {
        ["1", "on", "yes", "true"].iter().any(|on| value.eq_ignore_ascii_case(on))
    };
    ensure!(!variable("HF_HUB_OFFLINE").is_some_and(is_on), "HF_HUB_OFFLINE, and none is cached");

    let hub = variable("HF_ENDPOINT").map_or(HUB.into(), |hub| hub.to_string_lossy().into_owned());
    let page = format!("{}/{PAGE}", hub.trim_end_matches('/'));
    say!("Downloading the face model (233 kB, once) from {}. {PRIVACY}", harmless(&page));
    let download = |revision| download(&format!("{page}/resolve/{revision}/{NAME}"));
    let model = match download(REVISION) {
        // A mirror may have only the branch. The hash shows whether that is the same file.
        Err(ureq::Error::StatusCode(404)) => download("main"),
        result => result,
    };
    let model = model.map_err(|error| match error {
        ureq::Error::Timeout(Timeout::Global) => anyhow!("the download took over {PATIENCE:?}"),
        ureq::Error::Timeout(_) => anyhow!("the download got no answer in {ANSWER_PATIENCE:?}"),
        other => anyhow!("the download failed: {other}"),
    })?;
    ensure!(is_genuine(&model), "the download has the wrong SHA-256 hash");
    if let Some(path) = cache.filter(|_| !dry_run)
        && let Err(error) = atomic::write(&path, &model, |_| true)
    {
        say!("warning: cannot keep the face model in {}: {error}", shown(&path));
    }
    Ok(model)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    let mut model = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut model)?;
    ensure!(model.len() as u64 <= MAX_BYTES, "larger than the limit of {} MiB", MAX_BYTES >> 20);
    Ok(model)
}

fn is_genuine(model: &[u8]) -> bool {
    format!("{:x}", Sha256::digest(model)) == SHA256
}

#[allow(
    deprecated,
    reason = "ring lacks post-quantum key exchange; this file is public and hashed"
)]
fn download(url: &str) -> Result<Vec<u8>, ureq::Error> {
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into())
        .build();
    let config = ureq::Agent::config_builder()
        .timeout_resolve(Some(ANSWER_PATIENCE))
        .timeout_connect(Some(ANSWER_PATIENCE))
        .timeout_recv_response(Some(ANSWER_PATIENCE))
        .timeout_global(Some(PATIENCE))
        .tls_config(tls);
    let mut response = config.build().new_agent().get(url).call()?;
    response.body_mut().with_config().limit(MAX_BYTES).read_to_vec()
}

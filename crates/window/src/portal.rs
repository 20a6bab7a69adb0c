//! A Linux desktop's choice of light or dark, which winit does not report. The XDG portal does.

use futures_lite::{StreamExt, future};
use zbus::zvariant::OwnedValue;
use zbus::{Connection, Proxy};

const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFER_DARK: u32 = 1;

/// Tells whether the desktop is dark, at once and at each change. With no portal it tells nothing.
pub fn follow_darkness(tell: impl Fn(bool) + Send + 'static) {
    let thread = std::thread::Builder::new().name("portal".into());
    let _ = thread.spawn(move || future::block_on(follow(tell)));
}

async fn follow(tell: impl Fn(bool)) -> zbus::Result<()> {
    let settings = Proxy::new_owned(
        Connection::session().await?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )
    .await?;
    let filter = [(0, SETTING.0), (1, SETTING.1)];
    let mut changes = settings.receive_signal_with_args("SettingChanged", &filter).await?;
    let is_dark = |scheme: OwnedValue| scheme.downcast_ref() == Ok(PREFER_DARK);
    // Older portals lack `ReadOne`. `Read` wraps its value twice, which `downcast_ref` sees through.
    tell(is_dark(settings.call("Read", &SETTING).await?));
    while let Some(change) = changes.next().await {
        let (_, _, scheme): (String, String, _) = change.body().deserialize()?;
        tell(is_dark(scheme));
    }
    Ok(())
}

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::watch,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    /// Commands reach Redis. In place of each reply the connection is cut.
    DropsReplies,
    /// Commands reach Redis. A connection that gets a reply goes silent for good.
    SwallowsReplies,
    /// Nothing passes until the fault is over, and then all of it does.
    Stalls,
}

/// Stands between the app and a Redis on loopback.
pub struct Proxy {
    pub url: String,
    fault: watch::Sender<Fault>,
    /// How many replies have been lost.
    pub lost: Arc<AtomicUsize>,
}

impl Proxy {
    pub async fn to(port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("redis://{}", listener.local_addr().unwrap());
        let ((fault, present), lost) = (watch::channel(Fault::None), Arc::<AtomicUsize>::default());
        let proxy = Self { url, fault, lost: lost.clone() };
        tokio::spawn(async move {
            while let Ok((app, _)) = listener.accept().await {
                tokio::spawn(relay(app, port, present.clone(), lost.clone()));
            }
        });
        proxy
    }

    pub fn set(&self, fault: Fault) {
        self.fault.send_replace(fault);
    }
}

async fn relay(mut app: TcpStream, port: u16, mut fault: watch::Receiver<Fault>, lost: Arc<AtomicUsize>) -> Option<()> {
    let mut redis = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
    app.set_nodelay(true).and(redis.set_nodelay(true)).ok()?;
    let (mut commands, mut replies, mut is_silent) = (vec![0; 65_536], vec![0; 65_536], false);
    loop {
        let (is_reply, length) = tokio::select! {
            read = app.read(&mut commands) => (false, read),
            read = redis.read(&mut replies) => (true, read),
        };
        let length = length.ok().filter(|length| *length > 0)?;
        let present = *fault.wait_for(|fault| *fault != Fault::Stalls).await.ok()?;
        if !is_reply {
            redis.write_all(&commands[..length]).await.ok()?;
        } else if present == Fault::None && !is_silent {
            app.write_all(&replies[..length]).await.ok()?;
        } else {
            lost.fetch_add(1, Ordering::Relaxed);
            is_silent = true;
            (present != Fault::DropsReplies).then_some(())?;
        }
    }
}

//! What needs the reply to an earlier step: uploads, and making a thing in order to change and remove it.

use anyhow::{Context, Result};
use reqwest::RequestBuilder;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpListener,
};

use super::{Site, Timings, samples};
use crate::{
    client::{Fields, send},
    rehearsal::PARTY,
};

pub struct Journeys<'a> {
    pub site: &'a Site,
    /// The site's, in `timings`.
    pub index: usize,
    pub turn: usize,
    pub timings: &'a mut Timings,
}

/// As a field of a call.
fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

async fn accept_one_message(listener: TcpListener) -> Result<()> {
    let (mut sender, _) = listener.accept().await?;
    let _start = sender.read(&mut [0; 4096]).await?;
    sender.write_all(b"HTTP/1.1 204 No Content\r\nconnection: close\r\n\r\n").await?;
    Ok(sender.read_to_end(&mut Vec::new()).await.map(drop)?)
}

impl Journeys<'_> {
    pub async fn take_all(mut self) -> Result<()> {
        self.write_at_length().await?;
        self.attach_a_picture().await?;
        self.look_after_a_community().await?;
        self.try_a_webhook().await?;
        self.post("copy_event", &[PARTY, ("slug", &self.copy()), ("board_name", "Copy")]).await?;
        self.prepare_a_roster().await?;
        self.prepare_a_programme().await
    }

    /// This turn's copy of the party. It stays, since Redis would be busy with its deletion during the next turn.
    fn copy(&self) -> String {
        format!("copy-{}", self.turn)
    }

    /// Gives the reply, if that is JSON.
    async fn time(&mut self, label: &str, request: RequestBuilder) -> Result<Value> {
        let body = self.timings.time(label, self.index, async { Ok(send(request).await?.bytes().await?) }).await?;
        Ok(serde_json::from_slice(&body).unwrap_or_default())
    }

    async fn get(&mut self, label: &str, path: &str) -> Result<Value> {
        self.time(label, self.site.as_owner(path)).await
    }

    async fn post(&mut self, call: &str, fields: Fields<'_>) -> Result<Value> {
        let server = &self.site.server;
        self.time(&format!("`POST {call}`"), server.client.post(&server.tokens[0], call, fields)).await
    }

    async fn post_to_copy(&mut self, call: &str, fields: Fields<'_>) -> Result<Value> {
        self.post(call, &[&[("board", &*self.copy())], fields].concat()).await
    }

    async fn upload(&mut self, label: &str, path: &str, files: Vec<Vec<u8>>) -> Result<Value> {
        let server = &self.site.server;
        self.time(&format!("uploading {label}"), server.client.upload(&server.tokens[0], path, files)).await
    }

    /// Each turn has a text that the server has not seen.
    async fn write_at_length(&mut self) -> Result<()> {
        let (client, owner) = (&self.site.server.client, &self.site.server.tokens[0]);
        let fields = [("title", "A page of the manual"), ("content", samples::page_of_the_manual(self.turn))];
        let article =
            self.time("`POST publish`, of a page of the manual", client.post(owner, "publish", &fields)).await?;
        let page = format!("/b/main/a/{}", article["id"]);
        self.get("the first visit to that article", &page).await?;
        self.get("`GET search` for words of it", "/api/search?board=main&q=each+member").await.map(drop)
    }

    async fn attach_a_picture(&mut self) -> Result<()> {
        let photo = || vec![self.site.photo.clone()];
        let [attachment, logo] = [photo(), photo()];
        let attached = self.upload("a picture for a post", "/upload?board=main&kind=attachment", attachment).await?;
        let markdown = text(&attached["markdown"]);
        let (_, address) = markdown.trim_end_matches(')').split_once('(').context("the picture has no address")?;
        self.get("downloading that picture", address).await?;
        self.post("delete_attachment", &[("id", &text(&attached["id"]))]).await?;
        self.upload("a logo", "/upload?board=main&kind=logo", logo).await.map(drop)
    }

    async fn look_after_a_community(&mut self) -> Result<()> {
        let daily = self.post("add_recurring_packet", &[("total", "1"), ("shares", "10"), ("at", "09:00")]).await?;
        self.post("stop_recurring_packet", &[("id", &text(&daily["id"]))]).await?;
        let packet = self.post("send_packet", &[("total", "10"), ("shares", "10")]).await?;
        self.post("remove_packet", &[("packet", &text(&packet["id"]))]).await?;
        let open = self.get("`GET site_invitations`", "/api/site_invitations").await?;
        self.post("withdraw_site_invitation", &[("id", &text(&open["invitations"][0]["id"]))]).await?;
        self.post("make_feed_address", &[]).await?;
        self.post("revoke_feed_address", &[]).await?;
        self.post("mark_read", &[("number", "1")]).await?;
        self.post("set_sign_up", &[("policy", "open")]).await.map(drop)
    }

    async fn try_a_webhook(&mut self) -> Result<()> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let url = format!("http://{}/", listener.local_addr()?);
        let added = self.post("add_webhook", &[("url", &url), ("format", "json")]).await?;
        let id = text(&added["id"]);
        let webhook = [("id", &*id)];
        tokio::try_join!(self.post("test_webhook", &webhook), accept_one_message(listener))?;
        self.post("remove_webhook", &webhook).await.map(drop)
    }

    async fn import(&mut self, kind: &str, table: String) -> Result<()> {
        let path = format!("/upload?board={}&kind={kind}", self.copy());
        let uploaded = self.upload(&format!("a file of `{kind}`"), &path, vec![table.into_bytes()]).await?;
        self.get(&format!("the preview of `{kind}`"), &text(&uploaded["url"])).await?;
        self.post_to_copy(&format!("import_{kind}"), &[("upload", &text(&uploaded["upload"]))]).await.map(drop)
    }

    async fn prepare_a_roster(&mut self) -> Result<()> {
        self.post_to_copy("clear_roster", &[]).await?;
        // With names alone, each guest gets a personal code.
        self.import("roster", (1..=self.site.size.guests).map(|row| format!("员工{row}\n")).collect()).await?;
        self.get("the cards with those codes", &format!("/b/{}/cards", self.copy())).await?;
        let row = ("row", "1");
        self.post_to_copy("save_row", &[row, ("cell_0", "新名字")]).await?;
        self.post_to_copy("replace_code", &[row]).await?;
        self.get("downloading the personal codes", &format!("/download?board={}&table=codes", self.copy())).await?;
        self.post_to_copy("remove_row", &[row]).await.map(drop)
    }

    async fn prepare_a_programme(&mut self) -> Result<()> {
        self.import("entries", (1..=self.site.size.guests / 10).map(|act| format!("节目 {act}\n")).collect()).await?;
        let photos = vec![self.site.photo.clone(); 5];
        self.upload(
            "pictures for five entries",
            &format!("/upload/pictures?board={}&kind=pictures", self.copy()),
            photos,
        )
        .await?;
        self.post_to_copy("move_entry", &[("article", "2"), ("position", "1")]).await?;
        let poll = [("kind", "poll"), ("title", "Lunch?"), ("options", "Noodles\n饺子")];
        let step = text(&self.post_to_copy("add_step", &poll).await?["id"]);
        let step = ("step", &*step);
        self.post_to_copy("edit_step", &[step, ("title", "Dinner?")]).await?;
        self.post_to_copy("move_step", &[step, ("position", "1")]).await?;
        self.post_to_copy("remove_step", &[step]).await?;
        let invited = self.post_to_copy("invite_to_event", &[("name", "Co-host")]).await?;
        self.post_to_copy("withdraw_invitation", &[("invitation", &text(&invited["invitation"]))]).await?;
        self.post_to_copy("add_member", &[("name", "user2")]).await?;
        self.post_to_copy("set_judge", &[("name", "user2")]).await?;
        self.post_to_copy("replace_join_code", &[]).await.map(drop)
    }
}

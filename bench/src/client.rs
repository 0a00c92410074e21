//! Single requests. Any that is refused fails the benchmark.

use anyhow::{Result, ensure};
use reqwest::{
    RequestBuilder, Response,
    multipart::{Form, Part},
};
use serde_json::Value;

pub type Fields<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub address: String,
}

impl Client {
    pub fn new(address: &str) -> Result<Self> {
        Ok(Self { http: reqwest::Client::builder().no_proxy().build()?, address: address.to_owned() })
    }

    pub fn get(&self, token: &str, path: &str) -> RequestBuilder {
        signed(self.http.get(format!("http://{}{path}", self.address)), token)
    }

    /// To the main board, unless `fields` names another.
    pub fn post(&self, token: &str, call: &str, fields: Fields) -> RequestBuilder {
        let board = [("board", "main")].into_iter().filter(|_| fields.iter().all(|(name, _)| *name != "board"));
        let fields: Vec<_> = fields.iter().copied().chain(board).collect();
        signed(self.http.post(format!("http://{}/api/{call}", self.address)).form(&fields), token)
    }

    pub fn upload(&self, token: &str, path: &str, files: Vec<Vec<u8>>) -> RequestBuilder {
        let form = files.into_iter().fold(Form::new(), |form, file| form.part("file", Part::bytes(file)));
        signed(self.http.post(format!("http://{}{path}", self.address)), token).multipart(form)
    }
}

pub async fn upload(client: &Client, host: &str, board: &str, kind: &str, file: Vec<u8>) -> Result<Value> {
    json(client.upload(host, &format!("/upload?board={board}&kind={kind}"), vec![file])).await
}

/// Uploads a `roster`, `entries` or `articles` to a board, and takes it in.
pub async fn import(client: &Client, host: &str, board: &str, kind: &str, table: String) -> Result<Value> {
    let uploaded = upload(client, host, board, kind, table.into_bytes()).await?;
    let fields = [("board", board), ("upload", uploaded["upload"].as_str().unwrap_or_default())];
    json(client.post(host, &format!("import_{kind}"), &fields)).await
}

/// A roster on which guest N has the staff number N, and a phone number that ends in N.
pub fn roster(guests: usize) -> String {
    let rows = (1..=guests).map(|row| format!("{row:05},员工{},部门{},1380{row:07}\n", row % 1900, row % 37));
    rows.fold("工号,姓名,部门,手机号\n".into(), |table, row| table + &row)
}

fn signed(request: RequestBuilder, token: &str) -> RequestBuilder {
    if token.is_empty() { request } else { request.header("cookie", format!("session={token}")) }
}

pub async fn send(request: RequestBuilder) -> Result<Response> {
    let response = request.send().await?;
    let url = response.url().clone();
    let status = response.status();
    ensure!(status.is_success(), "{url} answered {status}: {:.300}", response.text().await?);
    Ok(response)
}

pub async fn json(request: RequestBuilder) -> Result<Value> {
    Ok(serde_json::from_slice(&send(request).await?.bytes().await?)?)
}

/// The number that follows the first `"field":` in `text`, without the cost of parsing all of it.
pub fn number_in(text: &str, field: &str) -> Option<u64> {
    let (_, rest) = text.split_once(&format!("\"{field}\":"))?;
    rest.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

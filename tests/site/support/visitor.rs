use redboard::domain::page::Person;
use reqwest::{RequestBuilder, header::HeaderMap};
use serde_json::Value;

pub type Fields<'a> = &'a [(&'a str, &'a str)];

/// Someone at one instance. Calls go to the main board unless they name another.
#[derive(Clone)]
pub struct Visitor {
    http: reqwest::Client,
    pub origin: String,
    person: Option<Person>,
    headers: HeaderMap,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub json: Value,
}

impl Visitor {
    pub fn http_client() -> reqwest::Client {
        reqwest::Client::builder().no_proxy().redirect(reqwest::redirect::Policy::none()).build().unwrap()
    }

    pub fn new(http: reqwest::Client, origin: String) -> Self {
        Self { http, origin, person: None, headers: HeaderMap::new() }
    }

    pub fn signed_in(self, person: Person, token: &str) -> Self {
        Self { person: Some(person), ..self.with_header("cookie", &format!("session={token}")) }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut visitor = self.clone();
        visitor.headers.insert(name, value.parse().unwrap());
        visitor
    }

    pub fn at(&self, origin: &str) -> Self {
        Self { origin: origin.to_owned(), ..self.clone() }
    }

    pub fn person(&self) -> &Person {
        self.person.as_ref().unwrap()
    }

    pub fn request(&self, method: reqwest::Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.origin)).headers(self.headers.clone())
    }

    pub async fn get(&self, call: &str, fields: Fields<'_>) -> Reply {
        let request = self.request(reqwest::Method::GET, &format!("/api/{call}")).query(&on_a_board(fields));
        Reply::to(request.header("accept", "application/json")).await
    }

    pub async fn post(&self, call: &str, fields: Fields<'_>) -> Reply {
        Reply::to(self.form(call, fields).header("accept", "application/json")).await
    }

    /// As a browser without JavaScript sends it.
    pub async fn submit(&self, call: &str, fields: Fields<'_>) -> Reply {
        Reply::to(self.form(call, fields).header("accept", "text/html,*/*;q=0.8")).await
    }

    fn form(&self, call: &str, fields: Fields<'_>) -> RequestBuilder {
        self.request(reqwest::Method::POST, &format!("/api/{call}")).form(&on_a_board(fields))
    }

    pub async fn open(&self, path: &str) -> Reply {
        Reply::to(self.request(reqwest::Method::GET, path)).await
    }

    pub async fn sign_up(&self, name: &str) -> Self {
        let reply = self.post("sign_up", &[("name", name), ("password", "correct horse")]).await;
        let token = reply.token().to_owned();
        self.clone().signed_in(serde_json::from_value(reply.ok()).unwrap(), &token)
    }

    pub async fn publish(&self, title: &str) -> String {
        self.post("publish", &[("title", title)]).await.id()
    }

    pub async fn vote(&self, article: &str) -> Reply {
        self.post("vote", &[("article", article)]).await
    }

    pub async fn unvote(&self, article: &str) -> Reply {
        self.post("unvote", &[("article", article)]).await
    }

    pub async fn article(&self, id: &str) -> Value {
        self.get("article", &[("id", id)]).await.ok()
    }

    pub async fn send_packet(&self, total: &str, shares: &str) -> String {
        self.post("send_packet", &[("total", total), ("shares", shares)]).await.id()
    }

    pub async fn grab(&self, packet: &str) -> Reply {
        self.post("grab", &[("packet", packet)]).await
    }

    pub async fn packet(&self, id: &str) -> Value {
        self.get("packet", &[("id", id)]).await.ok()
    }

    pub async fn balance(&self) -> Value {
        self.get("wallet", &[]).await.ok()["balance"].clone()
    }

    /// The items of `list` from every page of a call.
    pub async fn all_pages(&self, call: &str, fields: Fields<'_>, list: &str) -> Value {
        let (mut items, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.get(call, &[fields, &[("after", &after)]].concat()).await.ok();
            items.extend_from_slice(page[list].as_array().unwrap());
            let Some(next) = page["next"].as_str() else { return items.into() };
            after = next.to_owned();
        }
    }
}

fn on_a_board<'a>(fields: Fields<'a>) -> Vec<(&'a str, &'a str)> {
    let board = fields.iter().all(|(name, _)| *name != "board").then_some(("board", "main"));
    fields.iter().copied().chain(board).collect()
}

impl Reply {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Self { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        self.json
    }

    #[track_caller]
    pub fn id(self) -> String {
        self.ok()["id"].as_u64().unwrap().to_string()
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, code: &str) {
        assert_eq!((self.status, self.json["code"].as_str()), (status, Some(code)), "{}", self.text);
        assert_ne!(self.json["message"].as_str().unwrap(), "");
    }

    #[track_caller]
    pub fn is_invalid(&self, field: &str, cause: &str) {
        self.is_refused(422, "invalid");
        assert_eq!(self.json["field"], field);
        assert!(self.json["message"].as_str().unwrap().contains(cause), "{}", self.text);
    }

    #[track_caller]
    pub fn leads_to(&self, address: &str) {
        assert_eq!((self.status, self.header("location")), (303, address), "{}", self.text);
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn token(&self) -> &str {
        self.header("set-cookie").strip_prefix("session=").expect(&self.text).split(';').next().unwrap()
    }
}

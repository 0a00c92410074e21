//! The demo's party, as its host has prepared it.

use std::{io::Cursor, str::FromStr};

use image::{ImageFormat, Rgb, RgbImage};

use crate::{
    domain::{
        accounts::Person,
        amount::Points,
        boards::{
            settings::{Joining, Preset, Settings},
            steps::Kind,
        },
        commands::Precautions,
        events::{
            prizes::Eligibility,
            programme::{Changes, Details},
        },
    },
    formats::picture,
    pages::address::DEMO_PARTY,
    store::{Draft, Host, NewStep, Result, Store},
};

/// Each with who performs it, and the colour of its lights.
const ACTS: [(&str, &str, [u8; 3]); 5] = [
    ("A choir of beginners", "Finance 财务部", [250, 170, 40]),
    ("Card tricks", "Legal 法务部", [150, 80, 240]),
    ("Lion dance 舞狮", "Warehouse 仓储部", [245, 60, 50]),
    ("The stand-up meeting", "Engineering 研发部", [40, 190, 160]),
    ("The night shift band", "Support 客服部", [50, 130, 250]),
];
/// Nobody is called these.
const CREATURES: [&str; 12] =
    ["Otter", "熊猫", "Heron", "Lynx", "锦鲤", "Badger", "Wren", "喜鹊", "Fox", "Gecko", "松鼠", "Moose"];
const KINDS: [(&str, &str); 8] = [
    ("Quiet", "安静的"),
    ("Lucky", "幸运的"),
    ("Early", "早起的"),
    ("Brave", "勇敢的"),
    ("Sleepy", "犯困的"),
    ("Merry", "快乐的"),
    ("Tall", "高高的"),
    ("Curious", "好奇的"),
];

/// A different one for each number.
pub(super) fn name_of(number: u32) -> String {
    let number = number as usize;
    let creature = CREATURES[number % CREATURES.len()];
    let (english, chinese) = KINDS[(number + number / CREATURES.len()) % KINDS.len()];
    let name = if creature.is_ascii() { format!("{english} {creature}") } else { format!("{chinese}{creature}") };
    match number / (CREATURES.len() * KINDS.len()) {
        0 => name,
        lap => format!("{name} {}", lap + 1),
    }
}

pub(super) fn made_up<T: FromStr>(text: &str) -> T {
    text.parse().ok().expect("what is made up is valid")
}

/// Beams of light on a dark stage.
fn stage_lights(colour: [u8; 3]) -> Vec<u8> {
    let lit = |x: u32, y: u32| {
        let beam =
            |from: f32| (1.0 - ((x as f32 - from) / (y as f32 + 30.0) - (200.0 - from) / 330.0).abs() * 3.5).max(0.0);
        let light = (0.18 + (beam(20.0) + beam(200.0) + beam(380.0)) * 0.4).min(1.0);
        Rgb(colour.map(|channel| (f32::from(channel) * light) as u8))
    };
    let mut png = Cursor::new(Vec::new());
    RgbImage::from_fn(400, 300, lit).write_to(&mut png, ImageFormat::Png).expect("it is written to memory");
    picture::resized(png.get_ref()).expect("it is a picture")
}

fn step(kind: Kind, title: &str, details: Details, options: &[&str]) -> NewStep {
    let step = Changes { title: Some(made_up(title)), ..Changes::default() }.for_new(kind);
    NewStep { step, details, options: options.iter().map(|option| made_up(option)).collect(), go: false }
}

pub(super) async fn prepare(store: &Store, owner: &Person) -> Result<()> {
    let settings =
        Settings { name: "New Year party 年会".into(), joining: Joining::Nickname, ..Settings::of(Preset::Contest) };
    store.create_board(owner, Some(made_up(DEMO_PARTY)), settings, false, None).await?;
    let board = store.find_board(DEMO_PARTY).await?;
    let host = Host { board, person: owner.id, precautions: Precautions::default() };
    for (title, byline, colour) in ACTS {
        let draft = Draft::new(made_up(title), None, None).by(Some(made_up(byline)));
        let id = store.publish(board, owner.id, &draft, None).await?;
        store.set_picture(board, owner.id, id, &stage_lights(colour)).await?;
    }
    let contest = store.programme(board).await?.steps.remove(0);
    let title = Changes { title: Some(made_up("Best act of the year")), ..Changes::default() };
    store.edit_step(&host, &contest, title, &Details::Round, ()).await?;
    let rain = Details::Rain { total: Points::whole(888), shares: Some(80), sender: Some("The management".into()) };
    for new in [
        step(Kind::Rain, "Happy New Year! 新年快乐", rain, &[]),
        step(
            Kind::Poll,
            "Where shall we go in spring?",
            Details::Round,
            &["The mountains", "The sea", "A very long lunch"],
        ),
        step(Kind::Questions, "Ask the management", Details::Round, &[]),
        step(
            Kind::Prize,
            "A rice cooker 电饭煲",
            Details::Prize { count: 6, eligibility: Eligibility::default() },
            &[],
        ),
    ] {
        store.add_step(&host, new).await?;
    }
    Ok(())
}

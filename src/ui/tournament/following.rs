//! A tournament as one page knows it: kept up to date by a socket or by reading, and changed by requests.

use crate::api::tournaments as api;
use crate::table::{GameId, ProblemCode};
use crate::tournament::{TournamentNews, TournamentView};
use crate::ui::browser::{self, json};
use crate::ui::live::{Socket, should_change_release};
use crate::ui::parts::Button;
use crate::ui::request::{ServerCall, call, delete, get, refusal_of};
use leptos::prelude::*;
use server_fn::ServerFn;

/// How often it is read while its socket is down, and by a page that has none.
const POLL_MILLISECONDS: u32 = 2000;
const QUIET_MILLISECONDS: u32 = 30_000;

/// What a page's socket brings.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    None,
    News,
    /// Every move's effect on each table's lanes too.
    Lanes,
}

/// The requests that change a tournament. A `u32` is a heat's number or a player's.
#[derive(Clone, PartialEq)]
pub enum Wish {
    Join(String),
    Return(u32),
    Claim(String),
    Start(u32),
    Stop(u32),
    Pause(bool),
    Finish,
    Door(bool),
    Rename(u32, String),
    Remove(u32),
    Offer(u32, bool),
    Admit { player: u32, device: u32 },
}

impl Wish {
    fn call(self, id: String) -> ServerCall<TournamentView> {
        let needs_cookie = Some(true);
        match self {
            Self::Join(name) => call(api::Join { id, name, needs_cookie }),
            Self::Return(player) => call(api::Return { id, player, needs_cookie }),
            Self::Claim(key) => call(api::Claim { id, key, needs_cookie }),
            Self::Start(heat) => call(api::Start { id, heat }),
            Self::Stop(heat) => call(api::Stop { id, heat }),
            Self::Pause(on) => call(api::Pause { id, on }),
            Self::Finish => call(api::Finish { id }),
            Self::Door(open) => call(api::Door { id, open }),
            Self::Rename(player, name) => call(api::Rename { id, player, name }),
            Self::Remove(player) => call(api::Remove { id, player }),
            Self::Offer(player, on) => call(api::Offer { id, player, on }),
            Self::Admit { player, device } => call(api::Admit { id, player, device }),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Following {
    pub view: RwSignal<TournamentView>,
    /// Whether the server could not be read, the last time.
    pub is_lost: RwSignal<bool>,
    pub refusal: Signal<Option<String>>,
    action: Action<Wish, Result<(), ProblemCode>>,
    is_reading: StoredValue<bool>,
    /// Whether this page is erasing the tournament. Any other page reloads once it is gone, and then says so.
    is_erasing: StoredValue<bool>,
}

/// Who the server takes this browser for, by its cookie.
fn identity(view: &TournamentView) -> (Option<u32>, Option<u32>, bool) {
    (view.me, view.device, view.host)
}

/// Shows `fresh`, unless a later answer or the socket has already brought something newer.
fn take(view: RwSignal<TournamentView>, fresh: TournamentView) {
    view.try_maybe_update(|shown| {
        let is_news = fresh.version >= shown.version && fresh != *shown;
        if is_news {
            *shown = fresh;
        }
        (is_news, ())
    });
}

impl Following {
    pub fn new(first: TournamentView, line: Signal<Line>) -> Self {
        let id = first.id;
        let view = RwSignal::new(first);
        let action = Action::new_local(move |wish: &Wish| {
            let request = wish.clone().call(id.to_string());
            async move { request.send().await.map(|fresh| take(view, fresh)) }
        });
        let following = Self {
            view,
            is_lost: RwSignal::new(false),
            refusal: refusal_of(action),
            action,
            is_reading: StoredValue::new(false),
            is_erasing: StoredValue::new(false),
        };

        let socket = Socket::new();
        let on_news = Callback::new(move |news| {
            if let Some(news) = json::read(news) {
                following.hear(news, socket);
            }
        });
        // It is opened again for a newcomer who has joined, as only then does their cookie go with it.
        let wanted = Memo::new(move |_| (line.get(), identity(&view.read())));
        browser::watch(move || {
            socket.disconnect();
            match wanted.get() {
                (Line::None, ..) => {}
                (Line::News, ..) => socket.connect(following.address("/live"), on_news),
                (Line::Lanes, ..) => socket.connect(following.address("/live?lanes"), on_news),
            }
        });
        browser::every(POLL_MILLISECONDS, move || {
            if following.is_lost.get() || (line.get() != Line::None && !socket.is_up()) {
                following.refresh();
            }
        });
        browser::every(QUIET_MILLISECONDS, move || {
            if line.get() == Line::None {
                following.refresh();
            }
        });
        browser::on_return(move || {
            socket.check();
            following.refresh();
        });
        browser::every(1000, move || following.count_a_second());
        following
    }

    fn count_a_second(self) {
        let is_ticking = self.view.with_untracked(|view| !view.paused && view.seconds_left > Some(0));
        if is_ticking && !self.is_lost.get_untracked() {
            self.view.update(|view| view.seconds_left = view.seconds_left.map(|seconds| seconds - 1));
        }
    }

    fn hear(self, news: TournamentNews, socket: Socket) {
        let caller = self.view.with_untracked(identity);
        let known = self.view.read_untracked().version;
        match news {
            TournamentNews::Hello { release, .. } if should_change_release(&release) => browser::reload(),
            // The server has been put back from a backup.
            TournamentNews::Hello { version, .. } if socket.was_down() && version < known => browser::reload(),
            TournamentNews::Hello { .. } => {}
            // Safari may have left the cookie out of the socket, so only a request settles who this is.
            TournamentNews::Tournament(fresh) if identity(&fresh) != caller => self.refresh(),
            TournamentNews::Tournament(fresh) => take(self.view, *fresh),
        }
    }

    pub fn refresh(self) {
        let was_reading = self.is_reading.try_update_value(|is_reading| std::mem::replace(is_reading, true));
        // `None` is a page that has gone.
        if was_reading != Some(false) {
            return;
        }
        let request = get(format!("{}?id={}", api::Read::PATH, self.id()));
        browser::spawn(async move {
            let answer = request.send().await;
            self.is_reading.try_set_value(false);
            self.is_lost.try_set(answer.is_err());
            match answer {
                Ok(fresh) => take(self.view, fresh),
                Err(ProblemCode::NoSuchTournament) if self.is_erasing.try_get_value() == Some(false) => {
                    browser::reload()
                }
                Err(_) => {}
            }
        });
    }

    /// Something worked out from the tournament, which wakes its reader only when it differs.
    pub fn part<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&TournamentView) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.view.read()))
    }

    pub fn id(self) -> String {
        self.view.read_untracked().id.to_string()
    }

    /// The address of the tournament's page, followed by `rest`.
    pub fn address(self, rest: &str) -> String {
        format!("/t/{}{rest}", self.id())
    }

    pub fn go_back(self) {
        browser::move_on_to(&self.address(""));
    }

    /// Erases the tournament, and goes to the home page.
    pub async fn erase(self) -> Result<(), ProblemCode> {
        self.is_erasing.set_value(true);
        delete(self.id()).await.inspect_err(|_| self.is_erasing.set_value(false))?;
        browser::move_on_to("/");
        Ok(())
    }

    /// Takes a player to their game whenever they have one to play, unless it is the one that is `shown`.
    pub fn lead_to_own_game(self, shown: Option<GameId>) {
        let game = self.part(TournamentView::game_to_play);
        browser::watch(move || {
            if let Some(game) = game.get().filter(|&game| Some(game) != shown) {
                browser::move_on_to(&format!("/g/{game}"));
            }
        });
    }

    pub fn ask(self, wish: Wish) {
        self.action.dispatch_local(wish);
    }

    pub fn is_asking(self) -> Memo<bool> {
        self.action.pending()
    }

    pub fn forget_refusal(self) {
        self.action.clear();
    }
}

#[component]
pub fn WishButton(
    following: Following,
    wish: Wish,
    #[prop(default = "btn")] class: &'static str,
    #[prop(optional)] picture: &'static str,
    #[prop(into)] label: String,
) -> impl IntoView {
    let asked = following.action.input();
    let own = wish.clone();
    let is_pending = Some(Memo::new(move |_| asked.read().as_ref() == Some(&own)));
    view! { <Button class picture label is_pending on_press=move || following.ask(wish.clone()) /> }
}

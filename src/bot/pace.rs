//! How long a team needs to finish, were it alone: a rough count, corrected by a network.
//!
//! No input names a colour or a place, so one network serves every dungeon.

use super::net::{Inputs, Net, offset};
use super::room;
use crate::rules::{Colour, Dungeon, Kind, Manas, Position, Runner, Team, gift_fee};
use std::sync::LazyLock;

/// How many rounds ahead the chance of finishing is estimated.
pub const HORIZON: usize = 4;
/// The outputs: the rounds, the third runner's lag, then the log odds of finishing.
pub type PaceNet = Net<48, { 2 + HORIZON }>;

/// The network that the program carries. `fairy-race train` rebuilds it.
pub fn learned() -> &'static PaceNet {
    static LEARNED: LazyLock<PaceNet> =
        LazyLock::new(|| PaceNet::from_bytes(input_count(), include_bytes!("pace.bin")));
    &LEARNED
}

pub fn input_count() -> usize {
    // Any position declares every input.
    let mut inputs = Inputs::default();
    describe(&Position::bare(Dungeon::STANDARD, &Team::ALL), Team::Pink, &mut inputs);
    inputs.rows
}

/// A team's outlook at the end of its movement turn. Play uses only the rounds; the rest gives training more to go on.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    /// Rounds until two runners are home, on average.
    pub rounds: f32,
    /// How far from home the third will then be, in fours of corridors.
    pub lag: f32,
    /// The chance of finishing within one round, two, and so on.
    pub within: [f32; HORIZON],
}

impl Pace {
    pub fn of(net: &PaceNet, position: &Position, team: Team) -> Self {
        if has_finished(position, team) {
            return Self { rounds: 0.0, lag: lag(position, team), within: [1.0; HORIZON] };
        }
        let mut inputs = Inputs::default();
        let rough = describe(position, team, &mut inputs);
        let [correction, lag, within @ ..] = net.run(&inputs).outputs;
        Self { rounds: at_least_one(rough + correction), lag, within: within.map(logistic) }
    }
}

/// The rounds alone, for ranking courses. Of those that finish, the one that leaves the third runner nearer is ahead.
pub fn rounds(net: &PaceNet, position: &Position, team: Team) -> f32 {
    if has_finished(position, team) {
        return lag(position, team) / 100.0;
    }
    let mut inputs = Inputs::default();
    let rough = describe(position, team, &mut inputs);
    let [correction, ..] = net.run(&inputs).outputs;
    at_least_one(rough + correction)
}

pub fn has_finished(position: &Position, team: Team) -> bool {
    position.home_count(team) >= Position::RUNNERS_TO_WIN
}

pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Raises an estimate to about one round, which a team that has not finished needs. A slight slope is left, so that
/// the lower of two such estimates stays the lower.
fn at_least_one(rounds: f32) -> f32 {
    rounds.max(0.99 + rounds / 100.0)
}

fn lag(position: &Position, team: Team) -> f32 {
    f32::from(position.dungeon().length() - position.rear(team)) / 4.0
}

/// One runner and the road ahead of it.
struct Road {
    kind: Kind,
    place: u8,
    corridors: u8,
    fiole: Manas,
    /// The next prices; none past the finish line.
    prices: [Manas; 3],
    /// What each of those lacks once the fiole has gone to pay them in order.
    missing: [Manas; 3],
    /// What is left of the fiole after each.
    spare: [Manas; 3],
    /// The price of the whole road, by colour.
    total: [u8; 3],
}

impl Road {
    fn of(position: &Position, runner: Runner) -> Self {
        let place = position.place(runner);
        let fiole = room::before_draw(position, runner);
        let ahead = &position.dungeon().corridors()[usize::from(place)..];
        let prices = [0, 1, 2].map(|index| ahead.get(index).map_or(Manas::NONE, |corridor| corridor.price()));
        let spare = [fiole - prices[0], fiole - prices[0] - prices[1], fiole - prices[0] - prices[1] - prices[2]];
        let missing = [prices[0] - fiole, prices[1] - spare[0], prices[2] - spare[1]];
        // A heap counts to 15, so a long road is added up in halves.
        let (near, far) = ahead.split_at(ahead.len().min(Dungeon::LONGEST / 2));
        let [near, far] = [near, far].map(|half| half.iter().fold(Manas::NONE, |sum, corridor| sum + corridor.price()));
        let total = Colour::ALL.map(|colour| near.count(colour) + far.count(colour));
        Self { kind: runner.kind, place, corridors: ahead.len() as u8, fiole, prices, missing, spare, total }
    }

    fn cost(&self) -> u8 {
        self.total.iter().sum()
    }

    /// The size of a corridor's price and how much of it is missing, as one facet.
    fn cover(&self, corridor: usize) -> (u8, u8) {
        let size = self.prices[corridor].len();
        // Price 0 gives 0, price 1 gives 1 or 2, and price 2 gives 3 to 5.
        (size * (size + 1) / 2 + self.missing[corridor].len(), 6)
    }
}

/// Sets the network's inputs, and gives the rough count of rounds that it corrects.
pub fn describe(position: &Position, team: Team, inputs: &mut Inputs) -> f32 {
    let [gnome, lutin, ogre] = team.runners();
    let roads = [Road::of(position, gnome), Road::of(position, lutin), Road::of(position, ogre)];
    for road in &roads {
        let colours = road.fiole.colours().count() as u8;
        inputs.case([road.cover(0), road.cover(1), road.cover(2)]);
        inputs.case([(road.fiole.len(), 4), (colours, 4), (road.spare[2].len(), 4)]);
        inputs.case([(road.corridors, 7), (road.cost() - road.corridors, 4)]);
    }
    for [one, other] in [[0, 1], [0, 2], [1, 2]].map(|pair| pair.map(|index| &roads[index])) {
        describe_pair(one, other, inputs);
    }
    describe_colours(&roads, inputs);
    let bonus = if position.arrivals().contains(&team) { 4 } else { position.next_bonus() };
    inputs.case([(bonus, 5)]);

    // The road that is second shortest decides when the team finishes.
    let mut by_cost = [&roads[0], &roads[1], &roads[2]];
    by_cost.sort_by_key(|road| road.cost());
    let [lead, second, rear] = by_cost.map(|road| road.cost());
    let total = by_cost[1].total;
    let most = total[0].max(total[1]).max(total[2]);
    let least = total[0].min(total[1]).min(total[2]);
    inputs.case([(rear - second, 7), (second - lead, 5), (u8::from(lead == 0), 2)]);
    inputs.case([(by_cost[2].kind as u8, 3), (by_cost[0].kind as u8, 3), (second / 3, 5)]);
    for amount in [lead, second, by_cost[1].corridors, 2 * (most - least), 2 * most] {
        inputs.amount(f32::from(amount) / 10.0);
    }
    0.4 * f32::from(lead) + 0.5 * f32::from(second) + 0.7 * f32::from(most)
}

/// How far apart two team-mates are, and what each could do for the other.
fn describe_pair(one: &Road, other: &Road, inputs: &mut Inputs) {
    let shared = |one: Manas, other: Manas| one.len() - (one - other).len();
    let racing = one.corridors > 0 && other.corridors > 0;
    let rivalry = shared(one.missing[0], other.missing[0]);
    let (apart, offsets) = offset(one.place, other.place, 5);
    inputs.cases([offsets, 3], racing.then_some([apart, rivalry]));
    for (giver, taker) in [(one, other), (other, one)] {
        let fee = gift_fee(giver.kind, giver.place.abs_diff(taker.place)).filter(|_| racing);
        let help = |fee: u8| {
            let next = taker.missing[0];
            let spare = giver.spare[0];
            [fee, shared(giver.fiole, next), shared(spare, next), shared(spare - next, taker.missing[1])]
        };
        inputs.cases([3, 3, 3, 2], fee.map(help));
    }
}

/// For each colour, scarcest first: who holds it and who will need it.
fn describe_colours(roads: &[Road; 3], inputs: &mut Inputs) {
    // All that is known of a colour is packed into one number, so that sorting is quick. Its fields have five bits each.
    // From the highest: how plentiful it is, the team's balance of it, then a cell for the gnome, the lutin and the ogre.
    let mut columns = [0; 3];
    for (column, colour) in columns.iter_mut().zip(Colour::ALL) {
        let mut cells = 0;
        let mut held = 0;
        let mut needed_next = 0;
        let mut needed_later = 0;
        for road in roads {
            let own = road.fiole.count(colour);
            let first = road.prices[0].count(colour);
            let second = road.prices[1].count(colour);
            let third = road.prices[2].count(colour);
            let cell = own.min(2) << 3 | first << 2 | second << 1 | third;
            cells = cells << 5 | u32::from(cell);
            held += own;
            needed_next += first;
            needed_later += second;
        }
        let plenty = 9 + 2 * held - 2 * needed_next - needed_later;
        let (surplus, _) = offset(held, needed_next, 3);
        let balance = surplus.min(6) << 2 | needed_later;
        *column = u32::from(plenty) << 20 | u32::from(balance) << 15 | cells;
    }
    columns.sort_unstable();
    for column in columns {
        let field = |index: u32| (column >> (5 * index) & 31) as u8;
        let balance = field(3);
        inputs.case([(balance, 28)]);
        for cell in [field(2), field(1), field(0)] {
            inputs.case([(cell, 24)]);
        }
    }
}

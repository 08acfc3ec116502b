//! Reading the seas, ports, routes and provinces.

use super::file::{Name, Point, PortSetup, ProvinceSetup, RouteSetup, SeaSetup};
use super::reader::{Checked, Reader};
use crate::games::empires::board::chart::{Chart, LonLat, Minor, Port, Province, Route, Sea, Tenure, Trade};
use crate::games::empires::board::ids::{ProvinceId, SeaId, Set};
use crate::games::empires::board::numbers::MOST_PROVINCES;
use crate::kit::graph::steps_from;
use crate::kit::ids::{Id, Roster};

/// The most trades, over all routes.
const MOST_TRADES: usize = 64;
const UNREACHABLE: u8 = u8::MAX;

impl Reader<'_> {
    pub(super) fn read_chart(&self) -> Checked<Chart> {
        // An order may name a box or a port in the same place, so they share their names.
        let mut berths = Vec::new();
        let mut chart = Chart {
            seas: self.read_seas(&mut berths)?,
            provinces: self.read_provinces()?,
            ports: Roster::default(),
            routes: Roster::default(),
            trades: Roster::default(),
            minors: Roster::default(),
        };
        for port in self.file.list("ports", &self.setup.ports, 1..=64)? {
            self.add_port(&mut chart, port, &mut berths)?;
        }
        let mut taken = Vec::new();
        for route in self.file.list("routes", &self.setup.routes, 1..=32)? {
            self.add_route(&mut chart, route, &mut taken)?;
        }
        Ok(chart)
    }

    fn point(&self, point: &Point) -> Checked<LonLat> {
        let &[lon, lat] = point.get_ref();
        match lon.abs() <= 180.0 && lat.abs() <= 90.0 {
            true => Ok(LonLat { lon, lat }),
            false => self.refuse(point, "Give [longitude, latitude]: from -180 to 180, then from -90 to 90."),
        }
    }

    fn sea(&self, name: &Name) -> Checked<SeaId> {
        self.find("sea", name, self.setup.seas.get_ref().iter().map(|sea| sea.name.get_ref().as_str()))
    }

    pub(super) fn province(&self, name: &Name) -> Checked<ProvinceId> {
        let provinces = self.setup.provinces.iter().flat_map(|list| list.get_ref());
        self.find("province", name, provinces.map(|province| province.name.get_ref().as_str()))
    }

    /// Each place's neighbours, where the file need give each pair only once.
    fn links<'n, K: Id>(
        &self,
        listed: impl ExactSizeIterator<Item = &'n Vec<Name>>,
        find: impl Fn(&Name) -> Checked<K>,
    ) -> Checked<Roster<K, Set<K>>> {
        let mut links: Roster<K, Set<K>> = (0..listed.len()).map(|_| Set::default()).collect();
        for (index, neighbours) in listed.enumerate() {
            for name in neighbours {
                let other = find(name)?;
                if other.index() == index {
                    return self.refuse(name, "A place is not its own neighbour. Take it out.");
                }
                links[K::new(index)].insert(other);
                links[other].insert(K::new(index));
            }
        }
        Ok(links)
    }

    fn read_seas(&self, taken: &mut Vec<String>) -> Checked<Roster<SeaId, Sea>> {
        let listed = self.file.list("seas", &self.setup.seas, 1..=32)?;
        let names = listed.iter().map(|sea| self.file.order_name(&sea.name, taken)).collect::<Checked<Vec<_>>>()?;
        let links = self.links(listed.iter().map(|sea| &sea.touches), |name| self.sea(name))?;
        let from_first = distances(&links, SeaId(0), |_| true);
        let read = |(id, (sea, name)): (SeaId, (&SeaSetup, String))| {
            if from_first[id] == UNREACHABLE {
                return self.refuse(&sea.name, "No ship could get here from the first sea. Add to its touches.");
            }
            Ok(Sea {
                name,
                at: self.point(&sea.at)?,
                touches: links[id],
                american: sea.american,
                perilous: sea.perilous,
                trades: Set::default(),
                most_loss: sea.most_loss.map(u16::from),
                distances: distances(&links, id, |_| true),
                safe_distances: distances(&links, id, |next| !listed[next.index()].perilous),
            })
        };
        links.ids().zip(listed.iter().zip(names)).map(read).collect()
    }

    fn read_provinces(&self) -> Checked<Roster<ProvinceId, Province>> {
        let Some(listed) = &self.setup.provinces else { return Ok(Roster::default()) };
        let (listed, mut taken) = (self.file.list("provinces", listed, 0..=MOST_PROVINCES)?, vec!["home".to_owned()]);
        let names = listed.iter().map(|it| self.file.order_name(&it.name, &mut taken)).collect::<Checked<Vec<_>>>()?;
        let links = self.links(listed.iter().map(|province| &province.borders), |name| self.province(name))?;
        let read = |(id, (province, name)): (ProvinceId, (&ProvinceSetup, String))| {
            Ok(Province {
                name,
                at: self.point(&province.at)?,
                first_owner: self.nation(&province.owner)?,
                money: province.money.into(),
                manpower: province.manpower.into(),
                borders: links[id],
                port: None,
                capital: province.capital,
                distances: distances(&links, id, |_| true),
            })
        };
        links.ids().zip(listed.iter().zip(names)).map(read).collect()
    }

    fn add_port(&self, chart: &mut Chart, port: &PortSetup, taken: &mut Vec<String>) -> Checked<()> {
        let (id, name) = (Id::new(chart.ports.ids().len()), self.file.order_name(&port.name, taken)?);
        let tenure = match (&port.owner, port.minor, self.province(&port.name).ok()) {
            (Some(owner), None, None) => Tenure::Nation(self.nation(owner)?),
            (None, Some(region), None) => {
                Tenure::Minor(chart.minors.push(Minor { name: name.clone(), port: id, region }))
            }
            (None, None, Some(province)) => {
                chart.provinces[province].port = Some(id);
                Tenure::Province(province)
            }
            _ => {
                return self
                    .refuse(&port.name, "Give a port just one of these: an owner, minor, or a province's name.");
            }
        };
        chart.ports.push(Port { name, at: self.point(&port.at)?, sea: self.sea(&port.sea)?, tenure });
        Ok(())
    }

    fn add_route(&self, chart: &mut Chart, route: &RouteSetup, taken: &mut Vec<String>) -> Checked<()> {
        let name = self.file.order_name(&route.name, taken)?;
        let seas: Set<_> =
            self.file.list("seas", &route.open_in, 1..=32)?.iter().map(|it| self.sea(it)).collect::<Checked<_>>()?;
        let course = route.course.as_ref().map_or(Ok(&[][..]), |course| self.file.list("points", course, 0..=64))?;
        let course = course.iter().map(|point| self.point(point)).collect::<Checked<_>>()?;
        let id = chart.routes.push(Route { name: name.clone(), seas, course });
        let mut shares: Vec<_> = route.worth.iter().collect();
        shares.sort_by_key(|(owner, _)| owner.span().start);
        for (owner, worth) in shares {
            let (nation, worth) = (self.nation(owner)?, self.file.number("a trade's worth", worth, 1..=99)?.into());
            if self.controllers[nation].is_some() {
                return self.refuse(owner, "A colony has no trade. Give it to the controller.");
            }
            let Some(side) = self.side(nation) else { continue };
            if chart.trades.values().any(|trade| trade.route == id && trade.side == side) {
                return self.refuse(owner, "This power has a share of the route already. List it once.");
            }
            if chart.trades.ids().len() == MOST_TRADES {
                return self.refuse(owner, format!("There may be {MOST_TRADES} trades in all. Take some out."));
            }
            let owner = self.file.name(&self.setup.nations.get_ref()[nation.index()].name)?;
            let trade = chart.trades.push(Trade { name: format!("{name} ({owner})"), route: id, side, worth });
            seas.iter().for_each(|sea| chart.seas[sea].trades.insert(trade));
        }
        Ok(())
    }
}

/// The steps from one place to each, through those that are open.
fn distances<K: Id + Eq + std::hash::Hash>(
    links: &Roster<K, Set<K>>,
    from: K,
    is_open: impl Fn(K) -> bool,
) -> Roster<K, u8> {
    let mut distances = links.map(|_| UNREACHABLE);
    for (place, steps) in steps_from(from, |place| links[place].iter().filter(|&next| is_open(next))) {
        distances[place] = steps as u8;
    }
    distances
}

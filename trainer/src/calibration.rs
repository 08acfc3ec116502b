//! Whether the positions that are called 70% are won 70% of the time.

const BINS: usize = 10;
/// The plot's side, and the room around it, in pixels.
const SIDE: f64 = 200.0;
const MARGIN: f64 = 40.0;

#[derive(Clone, Copy, Default)]
struct Bin {
    count: f64,
    called: f64,
    scored: f64,
}

#[derive(Default)]
pub struct Calibration([Bin; BINS]);

impl Calibration {
    pub fn add(&mut self, called: f64, scored: f64) {
        let bin = &mut self.0[((called * BINS as f64) as usize).min(BINS - 1)];
        *bin = Bin { count: bin.count + 1.0, called: bin.called + called, scored: bin.scored + scored };
    }

    fn means(&self) -> impl Iterator<Item = Bin> {
        let used = self.0.into_iter().filter(|bin| bin.count > 0.0);
        used.map(|bin| Bin { called: bin.called / bin.count, scored: bin.scored / bin.count, ..bin })
    }

    pub fn table(&self) -> String {
        let line = |bin: Bin| {
            format!("called {:3.0}%, scored {:3.0}%, in {} turns\n", 100.0 * bin.called, 100.0 * bin.scored, bin.count)
        };
        self.means().map(line).collect()
    }

    pub fn svg(&self, title: &str) -> String {
        let (x, y) = (|share: f64| MARGIN + SIDE * share, |share: f64| MARGIN + SIDE * (1.0 - share));
        let (size, middle, far) = (SIDE + 2.0 * MARGIN, x(0.5), x(1.0));
        let text = |x: f64, y: f64, words: &str| format!(r#"<text x="{x}" y="{y}">{words}</text>"#);
        let mut parts = vec![
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" text-anchor="middle">"#),
            format!(
                r#"<rect width="{size}" height="{size}" fill="white"/><g font-family="sans-serif" font-size="11">"#
            ),
            format!(
                r#"<path d="M{MARGIN} {MARGIN}V{far}H{far}M{MARGIN} {far}L{far} {MARGIN}" fill="none" stroke="grey"/>"#
            ),
            text(middle, MARGIN - 18.0, title),
            text(middle, far + 32.0, "chances called"),
            text(MARGIN - 16.0, MARGIN - 12.0, "scored"),
        ];
        for share in [0.0, 0.5, 1.0] {
            let label = format!("{}%", 100.0 * share);
            parts.extend([text(x(share), far + 15.0, &label), text(MARGIN - 18.0, y(share) + 4.0, &label)]);
        }
        let dot =
            |bin: Bin| format!(r#"<circle cx="{:.1}" cy="{:.1}" r="4" fill="navy"/>"#, x(bin.called), y(bin.scored));
        parts.extend(self.means().map(dot));
        parts.join("\n") + "\n</g></svg>\n"
    }
}

#include "core/places/homes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace semblance {
namespace {

constexpr std::int64_t daysInHomeYear = 365;

bool isOneLocality(Position a, Position b) {
    constexpr double reachKilometres = 30;
    constexpr double kilometresInDegree = 111;
    // The first test is far quicker, and settles nearly all.
    return std::abs(a.latitude - b.latitude) * kilometresInDegree < reachKilometres &&
           kilometresBetween(a, b) < reachKilometres;
}

} // namespace

Homes::Homes(std::span<const Sighting> sightings) {
    for (const auto& [day, position] : sightings) {
        const bool stays =
            !visits_.empty() && isOneLocality(localities_[visits_.back().locality], position);
        visits_.push_back({day, stays ? visits_.back().locality : localityOf(position)});
    }
    std::ranges::sort(visits_);
    visits_.erase(std::ranges::unique(visits_).begin(), visits_.end());
}

std::size_t Homes::localityOf(Position position) {
    const auto known = std::ranges::find_if(
        localities_, [&](Position other) { return isOneLocality(other, position); });
    if (known != localities_.end()) {
        return known - localities_.begin();
    }
    localities_.push_back(position);
    return localities_.size() - 1;
}

std::optional<Position> Homes::inYearFrom(std::int64_t first) const {
    // A long holiday, or one that comes twice a year, has fewer spells than this.
    constexpr int leastSpells = 4;
    constexpr std::int64_t daysInSpell = 21;
    struct Stay {
        int days = 0;
        int spells = 0;
        std::int64_t spellStart = 0;
    };
    std::map<std::size_t, Stay> stays;
    for (auto visit = std::ranges::lower_bound(visits_, first, {}, &Visit::day);
         visit != visits_.end() && visit->day < first + daysInHomeYear; ++visit) {
        Stay& stay = stays[visit->locality];
        if (stay.days++ == 0 || visit->day >= stay.spellStart + daysInSpell) {
            stay.spellStart = visit->day;
            ++stay.spells;
        }
    }
    std::optional<Position> home;
    for (int most = 0; const auto& [locality, stay] : stays) {
        if (stay.spells >= leastSpells && stay.days > most) {
            most = stay.days;
            home = localities_[locality];
        }
    }
    return home;
}

std::vector<Position> Homes::on(std::int64_t day) const {
    std::vector<Position> homes;
    const auto addHomeOfYearFrom = [&](std::int64_t first) {
        if (const std::optional<Position> home = inYearFrom(first);
            home && std::ranges::count(homes, *home) == 0) {
            homes.push_back(*home);
        }
    };
    for (const std::int64_t before : {daysInHomeYear - 1, daysInHomeYear / 2, std::int64_t{0}}) {
        addHomeOfYearFrom(day - before);
    }
    // A year with few photos has the homes of the nearest years that show one.
    constexpr std::int64_t quarter = daysInHomeYear / 4;
    for (std::int64_t away = quarter; homes.empty() && away <= 3 * daysInHomeYear;
         away += quarter) {
        addHomeOfYearFrom(day - daysInHomeYear / 2 - away);
        addHomeOfYearFrom(day - daysInHomeYear / 2 + away);
    }
    return homes;
}

} // namespace semblance

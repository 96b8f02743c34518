// bench_places [QUESTIONS]: how fast the gazetteer is, or how many of those questions it answers
// rightly. bench/places.sh makes the questions and the table that goes with them.
#include "core/places/gazetteer.h"

#include <chrono>
#include <cstdio>
#include <fstream>
#include <map>
#include <sstream>

namespace semblance {
namespace {

template <typename Work>
double microsecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
        .count();
}

void measureAnswers(const char* file) {
    std::map<std::string, std::pair<int, int>> rightOfAll;
    std::ifstream questions(file);
    for (std::string line; std::getline(questions, line);) {
        std::istringstream fields(line);
        std::string sort;
        std::string answer;
        Position position;
        std::getline(fields, sort, '\t') >> position.latitude >> position.longitude >> std::ws;
        std::getline(fields, answer);
        const Place place = placeAt(position);
        auto& [right, all] = rightOfAll[sort];
        right += static_cast<int>(
            sort == "country" ? place.country == completedPlace({.country = answer}, {}).country
                              : place.town == answer);
        ++all;
    }
    for (const auto& [sort, counts] : rightOfAll) {
        std::printf("%s: %d of %d, %.2f%%\n", sort.c_str(), counts.first, counts.second,
                    100.0 * counts.first / counts.second);
    }
}

/// On a grid over the middle of Europe, where the table is densest and has the most borders.
void measureSpeed() {
    std::printf("First placeAt: %.0f µs\n", microsecondsOf([] { (void)placeAt({48.86, 2.29}); }));
    std::printf("First name with an accent: %.0f µs\n",
                microsecondsOf([] { (void)partsOf({.town = "Zürich"}); }));
    constexpr int side = 150;
    std::map<std::string, double> totals;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Position position{45 + 7.0 * row / side, 2 + 14.0 * column / side};
            Place place;
            totals["placeAt"] += microsecondsOf([&] { place = placeAt(position); });
            totals["partsOf"] += microsecondsOf([&] { (void)partsOf(place); });
            totals["centreOf"] += microsecondsOf([&] { (void)centreOf(place); });
            totals["completedPlace"] +=
                microsecondsOf([&] { (void)completedPlace({.town = place.town}, position); });
        }
    }
    for (const auto& [name, total] : totals) {
        std::printf("%s: %.1f µs\n", name.c_str(), total / (side * side));
    }
}

} // namespace
} // namespace semblance

int main(int count, char** arguments) {
    if (count > 1) {
        semblance::measureAnswers(arguments[1]);
    } else {
        semblance::measureSpeed();
    }
}

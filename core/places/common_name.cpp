#include "core/places/common_name.h"

#include "core/base/translate.h"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

namespace semblance {
namespace {

/// How often each name of one kind comes up among some places.
class NameTally {
public:
    template <typename Part>
    NameTally(std::span<const Place* const> places, Part part) {
        std::map<std::string_view, int> counts;
        for (const Place* place : places) {
            total_ += place->name().empty() ? 0 : 1;
            if (const std::string& name = std::invoke(part, *place); !name.empty()) {
                ++counts[name];
            }
        }
        names_.assign(counts.begin(), counts.end());
        std::ranges::stable_sort(names_, std::greater(), &std::pair<std::string_view, int>::second);
    }

    [[nodiscard]] std::size_t size() const { return names_.size(); }

    /// The commonest one, or if allowed two, that cover nearly all. Empty if they do not.
    [[nodiscard]] std::string covering(std::size_t most) const {
        constexpr double nearlyAll = 0.85;
        std::string text;
        int covered = 0;
        for (const auto& [name, count] : std::span(names_).first(std::min(most, size()))) {
            text = text.empty() ? std::string(name) : translate("{} and {}", text, name);
            covered += count;
            if (covered >= nearlyAll * total_) {
                return text;
            }
        }
        return {};
    }

    /// There have to be two names.
    [[nodiscard]] std::string firstTwoAndMore() const {
        return translate("{}, {} and elsewhere", names_[0].first, names_[1].first);
    }

private:
    /// The commonest first.
    std::vector<std::pair<std::string_view, int>> names_;
    int total_ = 0;
};

} // namespace

std::string commonNameOf(std::span<const Place* const> places) {
    const NameTally names(places, &Place::name);
    if (std::string text = names.covering(2); !text.empty() || names.size() == 0) {
        return text;
    }
    if (std::string text = NameTally(places, &Place::region).covering(1); !text.empty()) {
        return text;
    }
    const NameTally countries(places, &Place::country);
    if (std::string text = countries.covering(2); !text.empty()) {
        return text;
    }
    return (countries.size() > 1 ? countries : names).firstTwoAndMore();
}

} // namespace semblance

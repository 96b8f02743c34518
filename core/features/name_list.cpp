#include "core/features/name_list.h"

#include "core/base/built_in_file.h"

SEMBLANCE_BUILT_IN_FILE(builtInNames, "names.txt")

namespace semblance {
namespace {

/// Each name ends with a comma, and each heading in brackets begins the next Generality.
std::vector<ListedName> parseNames(std::string_view text) {
    std::vector<ListedName> names;
    text.remove_prefix(text.find('['));
    for (int headings = 0; !text.empty();) {
        const std::size_t end = text.find_first_of(",]");
        if (text[end] == ']') {
            ++headings;
        } else {
            const bool suitsPortraits = text.starts_with('*');
            const std::string_view entry = text.substr(0, end).substr(suitsPortraits ? 1 : 0);
            const std::size_t mark = entry.find(" = ");
            names.push_back({entry.substr(0, mark),
                             mark == std::string_view::npos ? entry : entry.substr(mark + 3),
                             static_cast<Generality>(headings - 1), suitsPortraits});
        }
        text.remove_prefix(std::min(text.find_first_not_of(" \n", end + 1), text.size()));
    }
    return names;
}

} // namespace

const std::vector<ListedName>& listedNames() {
    static const std::vector<ListedName> names = parseNames(asText(builtInNames()));
    return names;
}

Index portraitName() {
    return std::ranges::find(listedNames(), "portrait", &ListedName::text) - listedNames().begin();
}

NameVectors NameVectors::read(BlobReader& in) {
    NameVectors vectors{in.matrix<MatrixOf<std::int8_t>>(), in.number<float>(), in.number<float>()};
    BlobReader::require(vectors.rows.size() > 0 && std::isnormal(vectors.logitScale) &&
                        std::isfinite(vectors.logitBias));
    return vectors;
}

void NameVectors::write(BlobWriter& out) const {
    out.matrix(rows);
    out.number(logitScale);
    out.number(logitBias);
}

bool isFairName(bool suitsPortraits, float logit, float portraitLogit) {
    // Nine in ten press portraits reach this, and one in ten everyday photos.
    constexpr float leastPortraitLogit = -13;
    constexpr float sureLogit = -3;
    return suitsPortraits || logit >= sureLogit || portraitLogit < leastPortraitLogit;
}

} // namespace semblance

#include "core/analysers/listed_word.h"

#include "core/base/letter_case.h"
#include "core/features/name_list.h"

#include <array>

namespace semblance {
namespace {

std::string_view withoutArticle(std::string_view text) {
    for (const std::string_view article : {"a ", "an ", "the "}) {
        if (text.starts_with(article)) {
            return text.substr(article.size());
        }
    }
    return text;
}

std::string regularPluralOf(std::string_view noun) {
    constexpr std::string_view vowels = "aeiou";
    if (noun.size() > 1 && noun.ends_with('y') &&
        vowels.find(noun[noun.size() - 2]) == std::string_view::npos) {
        return std::string(noun.substr(0, noun.size() - 1)) + "ies";
    }
    const bool hisses = std::ranges::any_of(std::array{"s", "x", "ch", "sh"},
                                            [&](const char* end) { return noun.ends_with(end); });
    return std::string(noun) + (hisses ? "es" : "s");
}

} // namespace

std::optional<Vector> vectorOfListedWord(std::string_view text, ByteView nameVectors) {
    const std::string typed = lowerCased(text);
    const std::string_view word = withoutArticle(typed);
    const std::vector<ListedName>& names = listedNames();
    auto name = std::ranges::find_if(
        names, [&](const ListedName& listed) { return sameButForAsciiCase(listed.text, word); });
    if (name == names.end()) {
        name = std::ranges::find_if(
            names, [&, plural = regularPluralOf(word)](const ListedName& listed) {
                return sameButForAsciiCase(listed.text, plural) ||
                       sameButForAsciiCase(regularPluralOf(listed.text), word);
            });
    }
    if (name == names.end()) {
        return std::nullopt;
    }
    BlobReader in(nameVectors);
    return Vector(NameVectors::read(in).rows.row(name - names.begin()).cast<float>().normalized());
}

} // namespace semblance

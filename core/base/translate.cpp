#include "core/base/translate.h"

#include <atomic>
#include <utility>

namespace semblance {
namespace {

std::atomic<Translator>& currentTranslator() {
    static std::atomic<Translator> translator = nullptr;
    return translator;
}

bool& staysEnglish() {
    thread_local bool stays = false;
    return stays;
}

std::optional<std::string> translationOf(const std::string& english,
                                         std::optional<std::int64_t> count) {
    const Translator translator = currentTranslator();
    return translator != nullptr && !staysEnglish() ? translator(english, count) : std::nullopt;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator() = translator;
}

InEnglish::InEnglish() : before_(std::exchange(staysEnglish(), true)) {}

InEnglish::~InEnglish() {
    staysEnglish() = before_;
}

std::string englishPlural(std::string_view text, std::int64_t count) {
    std::string result;
    for (std::size_t close = 0; (close = text.find(')')) != std::string_view::npos;
         text.remove_prefix(close + 1)) {
        const std::size_t open = text.rfind('(', close);
        const std::string_view forms =
            open == std::string_view::npos ? "" : text.substr(open + 1, close - open - 1);
        const std::size_t bar = forms.find('|');
        if (forms == "s") {
            result.append(text.substr(0, open)).append(count == 1 ? "" : "s");
        } else if (bar != std::string_view::npos) {
            result.append(text.substr(0, open))
                .append(count == 1 ? forms.substr(0, bar) : forms.substr(bar + 1));
        } else {
            result.append(text.substr(0, close + 1));
        }
    }
    return result.append(text);
}

std::string translated(std::string_view english) {
    const std::string text(english);
    return translationOf(text, std::nullopt).value_or(text);
}

std::string formatTranslated(fmt::string_view english, std::optional<std::int64_t> count,
                             fmt::format_args arguments) {
    const std::string text(english.begin(), english.end());
    const auto inEnglish = [&] {
        return fmt::vformat(count ? englishPlural(text, *count) : text, arguments);
    };
    try {
        const std::optional<std::string> translation = translationOf(text, count);
        return translation ? fmt::vformat(*translation, arguments) : inEnglish();
    } catch (const fmt::format_error&) {
        return inEnglish();
    }
}

} // namespace semblance

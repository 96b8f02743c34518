#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The core's words for a person, in the language of the window. The command line sets no
// translator, so it speaks English.
namespace semblance {

/// Returns the translation of an English text, or nothing if there is none. `count` chooses among
/// its plural forms. It is called on any thread.
using Translator = std::optional<std::string> (*)(const std::string& english,
                                                  std::optional<std::int64_t> count);

void setTranslator(Translator translator);

/// While it lives, nothing is translated on its thread. It is for text that is stored or parsed.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

private:
    bool before_;
};

/// Chooses the English forms for `count`: "photo(s)" becomes "photo" or "photos", and "(is|are)"
/// becomes "is" or "are".
[[nodiscard]] std::string englishPlural(std::string_view text, std::int64_t count);

/// Marks a text in a table for translators. translated() looks it up when it is shown.
[[nodiscard]] constexpr const char* translatable(const char* english) {
    return english;
}

/// Translates a text that translatable() has marked. Any other text is returned as it is.
[[nodiscard]] std::string translated(std::string_view english);

/// What the two templates below share. A translation whose braces do not fit gives the English.
[[nodiscard]] std::string formatTranslated(fmt::string_view english,
                                           std::optional<std::int64_t> count,
                                           fmt::format_args arguments);

/// The text of a format string. fmt 9 has only the conversion, which fmt 12 deprecates.
template <typename Checked>
[[nodiscard]] fmt::string_view uncheckedText(const Checked& format) {
#if FMT_VERSION >= 100000
    return format.get();
#else
    return format;
#endif
}

/// Translates a whole sentence, and then fills it in as fmt::format does.
template <typename... Args>
[[nodiscard]] std::string translate(fmt::format_string<const Args&...> english,
                                    const Args&... arguments) {
    return formatTranslated(uncheckedText(english), std::nullopt,
                            fmt::make_format_args(arguments...));
}

/// The same for a sentence whose form depends on `count`, which is its first argument, as in
/// `translateCount("{} photo(s) in {} (is|are) missing", count, album)`.
template <typename... Args>
[[nodiscard]] std::string translateCount(fmt::format_string<std::int64_t, const Args&...> english,
                                         std::int64_t count, const Args&... arguments) {
    return formatTranslated(uncheckedText(english), count,
                            fmt::make_format_args(count, arguments...));
}

} // namespace semblance

#include "core/media/tag_reader.h"

#include "core/base/letter_case.h"
#include "core/base/text_decoding.h"
#include "core/media/written_dates.h"

#include <exiv2/exiv2.hpp>

#include <cmath>

namespace semblance {

TagReader::TagReader(const Tags& tags)
    : tags_(&tags), isIptcLegacy_(tags.iptc.detectCharset() == nullptr) {
    for (const Exiv2::Exifdatum& tag : tags.exif) {
        values_.emplace(tag.key(), &tag);
    }
    for (const Exiv2::Iptcdatum& tag : tags.iptc) {
        values_.emplace(tag.key(), &tag);
    }
    for (const Exiv2::Xmpdatum& tag : tags.xmp) {
        values_.emplace(tag.key(), &tag);
    }
}

std::vector<std::string> TagReader::texts(std::string_view key) const {
    std::vector<std::string> found;
    for (auto [entry, end] = values_.equal_range(key); entry != end && found.size() < mostKeywords;
         ++entry) {
        const Exiv2::Metadatum& tag = *entry->second;
        if (const Exiv2::TypeId type = tag.typeId();
            type == Exiv2::xmpBag || type == Exiv2::xmpSeq || type == Exiv2::xmpAlt) {
            for (int item = 0;
                 std::cmp_less(item, std::min<std::size_t>(tag.count(), mostKeywords)); ++item) {
                found.push_back(tag.toString(item));
            }
        } else if (type == Exiv2::langAlt) {
            const auto& languages = dynamic_cast<const Exiv2::LangAltValue&>(tag.value()).value_;
            if (const auto usual = languages.find("x-default"); !languages.empty()) {
                found.push_back((usual != languages.end() ? usual : languages.begin())->second);
            }
        } else if (isIptcLegacy_ && key.starts_with("Iptc")) {
            found.push_back(fromWindows1252(tag.toString()));
        } else {
            found.push_back(key.starts_with("Exif.Image.XP") ? tag.print() : tag.toString());
        }
    }
    return found;
}

std::string TagReader::text(Keys keys, int longest) const {
    for (const std::string_view key : keys) {
        for (const std::string& raw : texts(key)) {
            if (std::string text = tidied(raw, longest, longest > longestTagText); !text.empty()) {
                return text;
            }
        }
    }
    return {};
}

std::optional<double> TagReader::number(Keys keys) const {
    const std::string whole = text(keys);
    std::string_view rest = whole;
    const bool negative = rest.starts_with('-');
    rest.remove_prefix(negative ? 1 : 0);
    const std::vector<double> parts = takeNumbers(rest, rest.find('/') < rest.find(' ') ? 2 : 1);
    const double value = parts.empty() ? NAN : parts[0] / (parts.size() > 1 ? parts[1] : 1);
    return std::abs(value) < 1e9 ? std::optional(negative ? -value : value) : std::nullopt;
}

std::vector<double> TagReader::fractions(std::string_view key) const {
    const std::string whole = text({key});
    std::string_view rest = whole;
    const std::vector<double> halves = takeNumbers(rest, 6);
    std::vector<double> values;
    for (std::size_t i = 0; i + 1 < halves.size(); i += 2) {
        // Some cameras write seconds that they do not have as 0/0.
        values.push_back(i > 0 && halves[i] == 0 ? 0 : halves[i] / halves[i + 1]);
    }
    return values;
}

std::vector<std::string> TagReader::keysEndingIn(std::string_view end) const {
    std::vector<std::string> keys;
    for (const Exiv2::Xmpdatum& tag : tags_->xmp) {
        if (std::string key = tag.key(); key.ends_with(end) && keys.size() < mostKeywords) {
            keys.push_back(std::move(key));
        }
    }
    return keys;
}

} // namespace semblance

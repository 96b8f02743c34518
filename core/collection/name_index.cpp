#include "core/collection/name_index.h"

#include "core/base/plain_words.h"

#include <cstring>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <ranges>

namespace semblance {
namespace {

bool isAscii(unsigned char byte) {
    return byte < 0x80;
}

/// Unaccented, with a blank before each word. Digits are words of their own, as in "DSC0042".
std::string asWords(std::string_view name) {
    const std::string other = std::ranges::all_of(name, isAscii) ? "" : unaccented(name);
    std::string words;
    int before = 0;
    for (const unsigned char byte : other.empty() ? name : other) {
        const int sort = !isAscii(byte) || std::isalpha(byte) != 0
                             ? 1
                             : 2 * static_cast<int>(std::isdigit(byte) != 0);
        if (std::exchange(before, sort) != sort && sort != 0) {
            words += ' ';
        }
        if (sort != 0) {
            words += static_cast<char>(isAscii(byte) ? std::tolower(byte) : byte);
        }
    }
    return words;
}

/// Each with its blank, bar those of Chinese and Japanese, which put none between words. Empty if
/// they are too short to tell names apart.
std::vector<std::string> soughtWords(std::string_view typed) {
    constexpr std::size_t shortest = 2;
    constexpr unsigned char firstByteOfU3000 = 0xe3;
    const std::string text = asWords(typed);
    std::vector<std::string> words;
    for (std::size_t start = 0; start < text.size() && text.size() > shortest;) {
        const std::size_t end = std::min(text.find(' ', start + 1), text.size());
        start += static_cast<unsigned char>(text[start + 1]) >= firstByteOfU3000 ? 1 : 0;
        words.push_back(text.substr(start, end - start));
        start = end;
    }
    return words;
}

} // namespace

void NameIndex::Names::add(std::string_view name) {
    text.append(asWords(name)).push_back('\n');
    starts.push_back(text.size());
}

std::vector<std::ptrdiff_t> NameIndex::Names::withAll(const std::vector<std::string>& words) const {
    std::vector<std::ptrdiff_t> found;
    const std::string& longest = *std::ranges::max_element(words, {}, &std::string::size);
    for (auto next = starts.begin() + 1; next != starts.end(); ++next) {
        // The standard searchers take over twice as long.
        const void* hit =
            memmem(&text[next[-1]], text.size() - next[-1], longest.data(), longest.size());
        if (hit == nullptr) {
            break;
        }
        while (&text[*next - 1] < hit) {
            ++next;
        }
        const auto name = std::string_view(text).substr(next[-1], *next - next[-1]);
        if (std::ranges::all_of(words, [&](const std::string& word) {
                return name.find(word) != std::string_view::npos;
            })) {
            found.push_back(next - starts.begin() - 1);
        }
    }
    return found;
}

void NameIndex::fill(std::span<const Photo> photos, const PhotoFolders& folders) const {
    std::map<std::string_view, std::int32_t> known;
    for (const Photo& photo : photos) {
        const std::string_view path = photo.file.path;
        files_.add(lastPartOf(path));
        const Metadata& metadata = photo.metadata();
        std::string keywords = fmt::format("{} {}", fmt::join(metadata.keywords, " "),
                                           fmt::join(metadata.people, " "));
        for (const KeywordParent& link : metadata.keywordParents) {
            keywords.append(" ").append(link.parent);
        }
        keywords_.add(keywords);
        details_.add(fmt::format("{} {} {} {}", metadata.title, metadata.caption, metadata.camera,
                                 metadata.lens));
        const auto [folder, isNew] =
            known.try_emplace(placeAbove(path), static_cast<std::int32_t>(known.size()));
        if (isNew) {
            // The folders above one that was added, such as /home, say nothing of its photos.
            const auto located = folders.locate(folder->first);
            folders_.add(path.starts_with('/')
                             ? (located.folder->path.filename() / located.inside).native()
                             : folder->first);
        }
        folderOf_.push_back(folder->second);
    }
}

NameIndex::Found NameIndex::find(std::string_view words, std::span<const Photo> photos,
                                 const PhotoFolders& folders) const {
    std::call_once(filled_, [&] { fill(photos, folders); });
    const std::vector<std::string> sought = soughtWords(words);
    if (sought.empty()) {
        return {};
    }
    Found found{.byFile = files_.withAll(sought),
                .byKeyword = keywords_.withAll(sought),
                .byDetails = details_.withAll(sought)};
    const std::vector<std::ptrdiff_t> named = folders_.withAll(sought);
    for (std::ptrdiff_t photo = 0; photo < std::ssize(folderOf_) && !named.empty(); ++photo) {
        if (std::ranges::binary_search(named, folderOf_[photo])) {
            found.byFolder.push_back(photo);
        }
    }
    return found;
}

bool NameIndex::matches(std::string_view words, std::string_view name) {
    Names one;
    one.add(name);
    const std::vector<std::string> sought = soughtWords(words);
    return !sought.empty() && !one.withAll(sought).empty();
}

} // namespace semblance

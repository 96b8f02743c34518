#include "core/media/heif_parts.h"

#include "core/media/iso_boxes.h"

#include <algorithm>

namespace semblance {
namespace {

using ItemId = std::uint64_t;

std::vector<IsoBox> boxesIn(ByteCursor in) {
    return takeBoxes(in);
}

/// Empty if there is none.
std::string_view contentOf(std::string_view type, const std::vector<IsoBox>& boxes) {
    const auto box = std::ranges::find(boxes, type, &IsoBox::type);
    return box != boxes.end() ? box->content : std::string_view();
}

/// Takes a box's version and its flags.
std::uint64_t takeVersion(ByteCursor& in) {
    return in.bigEndian(4) >> 24U;
}

/// The stretches of bytes that each item consists of.
std::map<ItemId, std::vector<std::string_view>> extentsOf(const std::vector<IsoBox>& meta,
                                                          std::string_view file) {
    ByteCursor in(contentOf("iloc", meta));
    const std::uint64_t version = takeVersion(in);
    const std::uint64_t sizes = in.bigEndian(2);
    const auto field = [&](unsigned place) { return in.bigEndian((sizes >> (4 * place)) % 16); };
    const std::size_t idSize = version < 2 ? 2 : 4;
    std::map<ItemId, std::vector<std::string_view>> extents;
    for (std::uint64_t items = in.bigEndian(idSize); items > 0; --items) {
        std::vector<std::string_view>& own = extents[in.bigEndian(idSize)];
        const bool inMeta = version > 0 && in.bigEndian(2) % 16 == 1;
        in.take(2);
        const std::uint64_t base = field(1);
        for (std::uint64_t count = in.bigEndian(2); count > 0; --count) {
            in.take(version > 0 ? sizes % 16 : 0);
            ByteCursor source(inMeta ? contentOf("idat", meta) : file);
            source.take(base + field(3));
            const std::uint64_t length = field(2);
            own.push_back(length > 0 ? source.take(length) : source.rest());
        }
    }
    return extents;
}

/// The entry of each item, from its type on.
std::map<ItemId, std::string_view> entriesOf(const std::vector<IsoBox>& meta) {
    ByteCursor in(contentOf("iinf", meta));
    in.take(takeVersion(in) == 0 ? 2 : 4);
    std::map<ItemId, std::string_view> entries;
    for (const IsoBox& box : boxesIn(in)) {
        ByteCursor entry(box.content);
        const ItemId item = entry.bigEndian(takeVersion(entry) < 3 ? 2 : 4);
        entry.take(2);
        entries[item] = entry.rest();
    }
    return entries;
}

/// The picture that is shown, and the items that belong to it.
struct PrimaryItems {
    std::set<ItemId> coded;
    std::set<ItemId> thumbnails;
    std::set<ItemId> descriptions;

    explicit PrimaryItems(const std::vector<IsoBox>& meta) {
        ByteCursor named(contentOf("pitm", meta));
        const ItemId primary = named.bigEndian(takeVersion(named) == 0 ? 2 : 4);
        coded.insert(primary);
        ByteCursor in(contentOf("iref", meta));
        const std::size_t idSize = in.atEnd() || takeVersion(in) == 0 ? 2 : 4;
        for (const auto& [type, content] : boxesIn(in)) {
            ByteCursor reference(content);
            const ItemId from = reference.bigEndian(idSize);
            for (std::uint64_t count = reference.bigEndian(2); count > 0; --count) {
                const ItemId to = reference.bigEndian(idSize);
                if (type == "dimg" && from == primary) {
                    coded.insert(to);
                } else if (to == primary && (type == "thmb" || type == "cdsc")) {
                    (type == "thmb" ? thumbnails : descriptions).insert(from);
                }
            }
        }
    }
};

/// What the pictures beside the primary one are, by the names of their roles.
Extra kindOfFurtherPictures(std::string_view meta) {
    const auto names = [&](std::string_view role) {
        return meta.find(role) != std::string_view::npos;
    };
    if (names("auxid:2") || names("auxiliary:depth")) {
        return Extra::DepthMap;
    }
    return names("hdrgainmap") || names("tmap") ? Extra::GainMap : Extra::Pictures;
}

/// Returns the extents of all items.
std::vector<std::string_view> addItems(std::string_view metaBox, std::string_view file,
                                       FileParts& parts) {
    ByteCursor in(metaBox);
    takeVersion(in);
    const std::vector<IsoBox> meta = boxesIn(in);
    for (const auto& [type, content] :
         boxesIn(ByteCursor(contentOf("ipco", boxesIn(ByteCursor(contentOf("iprp", meta))))))) {
        if (type == "colr" && !content.starts_with("nclx")) {
            parts.addProfile(content.substr(std::min<std::size_t>(4, content.size())));
        }
    }
    const PrimaryItems primary(meta);
    const Extra further = kindOfFurtherPictures(metaBox);
    std::map<ItemId, std::string_view> entries = entriesOf(meta);
    std::vector<std::string_view> used;
    for (const auto& [item, extents] : extentsOf(meta, file)) {
        const bool isExif = entries[item].starts_with("Exif");
        const bool isXmp = entries[item].find("application/rdf+xml") != std::string_view::npos;
        const bool describes = primary.descriptions.contains(item);
        for (const std::string_view extent : extents) {
            used.push_back(extent);
            if (primary.coded.contains(item)) {
                parts.addToPicture(extent);
            } else if (describes && (isExif || isXmp)) {
                parts.addTags(isExif ? TagStandard::Exif : TagStandard::Xmp, extent);
            } else if (!primary.thumbnails.contains(item)) {
                parts.add(describes || isExif || isXmp ? Extra::OtherTags : further, extent);
            }
        }
    }
    return used;
}

/// For the stretches of a box that no item uses. Writers leave zeros as room to grow.
void addUnused(std::string_view content, const std::vector<std::string_view>& usedInOrder,
               FileParts& parts) {
    const auto addGap = [&](const char* first, const char* end) {
        if (first < end && std::any_of(first, end, std::identity())) {
            parts.addForeign({first, end});
        }
    };
    const char* next = content.data();
    const char* const end = content.data() + content.size();
    for (const std::string_view extent : usedInOrder) {
        addGap(next, std::min(extent.data(), end));
        next = std::max(next, extent.data() + extent.size());
    }
    addGap(next, end);
}

} // namespace

void addHeifParts(std::string_view file, FileParts& parts) {
    ByteCursor in(file);
    const std::vector<IsoBox> boxes = takeBoxes(in);
    std::vector<std::string_view> used = addItems(contentOf("meta", boxes), file, parts);
    std::ranges::sort(used, {}, [](std::string_view extent) { return extent.data(); });
    for (const auto& [type, content] : boxes) {
        if (type == "moov") {
            parts.add(Extra::Video, content);
        } else if (type != "ftyp" && type != "meta") {
            addUnused(content, used, parts);
        }
    }
    parts.addForeign(in.rest());
}

} // namespace semblance

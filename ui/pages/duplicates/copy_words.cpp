#include "ui/pages/duplicates/copy_words.h"

#include "core/base/translate.h"

#include <QLocale>
#include <QObject>

namespace semblance::ui {
namespace {

QString sentenceFor(Relation relation) {
    switch (relation) {
    case Relation::Identical:
        return QObject::tr("This is an exact copy.");
    case Relation::Link:
        return QObject::tr("This is a link to the same file, and takes no space.");
    case Relation::SamePixels:
        return QObject::tr("This is the very same picture, saved in another way.");
    case Relation::Smaller:
        return QObject::tr("This is the same picture, made smaller or saved at a lower quality.");
    case Relation::Edited:
        return QObject::tr("This is another version of the picture.");
    }
    return {};
}

QString sentenceFor(Change change) {
    switch (change) {
    case Change::Cropped:
        return QObject::tr("This one has been cropped.");
    case Change::Marked:
        return QObject::tr("This one has something added, such as a watermark.");
    case Change::Grey:
        return QObject::tr("This one is in black and white.");
    case Change::Flattened:
        return QObject::tr("This one has lost its transparent background.");
    case Change::Smaller:
        return QObject::tr("This one is smaller.");
    case Change::Enlarged:
        return QObject::tr("This one seems to be an enlargement.");
    case Change::Bordered:
        return QObject::tr("This one has a border.");
    case Change::Shallower:
        return QObject::tr("This one has fewer shades of colour.");
    case Change::Turned:
        return QObject::tr("One of the two has been turned.");
    case Change::Mirrored:
        return QObject::tr("One of the two is a mirror image.");
    case Change::Recoloured:
        return QObject::tr("The colours of the two differ.");
    case Change::Retouched:
        return QObject::tr("One of the two may have been retouched.");
    }
    return {};
}

QString nameFor(Extra extra) {
    switch (extra) {
    case Extra::Video:
        return QObject::tr("a video");
    case Extra::Pictures:
        return QObject::tr("further pictures");
    case Extra::GainMap:
        return QObject::tr("HDR brightness");
    case Extra::DepthMap:
        return QObject::tr("depth for portrait effects");
    case Extra::Layers:
        return QObject::tr("layers");
    case Extra::Profile:
        return QObject::tr("a colour profile");
    case Extra::Date:
        return QObject::tr("a date");
    case Extra::Position:
        return QObject::tr("a place");
    case Extra::Caption:
        return QObject::tr("a caption");
    case Extra::Keywords:
        return QObject::tr("keywords");
    case Extra::People:
        return QObject::tr("people’s names");
    case Extra::Rating:
        return QObject::tr("a rating");
    case Extra::Camera:
        return QObject::tr("camera details");
    case Extra::OtherTags:
        return QObject::tr("other notes in the file");
    case Extra::Unexplained:
        return QObject::tr("data of an unknown kind");
    case Extra::Unlisted:
        return QObject::tr("whatever else this kind of file may hide");
    case Extra::Sidecar:
        return QObject::tr("a file of edits beside it");
    case Extra::RawFile:
        return QObject::tr("a RAW file");
    case Extra::OtherFile:
        return QObject::tr("a file that belongs to it");
    case Extra::Picks:
        return QObject::tr("a place in an album, or stars or details that you gave it");
    }
    return {};
}

} // namespace

QString whyTheOtherIsKept(const Duplicate& copy) {
    return QString::fromStdString(translated(copy.reason.sentence));
}

QString whatTheCopyIs(const Duplicate& copy) {
    QStringList sentences;
    for (std::size_t i = 0; i < copy.changes.bits.size(); ++i) {
        if (copy.relation == Relation::Edited && copy.changes.bits[i]) {
            sentences << sentenceFor(static_cast<Change>(i));
        }
    }
    // Being smaller is no edit, so alone it would not say why the file is not spare.
    if (sentences.isEmpty() || (sentences.size() == 1 && (copy.changes.has(Change::Smaller) ||
                                                          copy.changes.has(Change::Shallower)))) {
        sentences.prepend(sentenceFor(copy.relation));
    }
    QStringList extras;
    for (std::size_t i = 0; i < copy.onlyHere.bits.size(); ++i) {
        if (copy.onlyHere.bits[i]) {
            extras << nameFor(static_cast<Extra>(i));
        }
    }
    if (!extras.isEmpty()) {
        sentences << QObject::tr("It has something that the other lacks: %1.")
                         .arg(QLocale().createSeparatedList(extras));
    }
    if (copy.onlyHere.has(Extra::Picks)) {
        sentences << QObject::tr("If it goes, the other takes over its stars and albums.");
    }
    if (!copy.obstacle.sentence.empty()) {
        sentences << QString::fromStdString(translated(copy.obstacle.sentence));
    }
    return sentences.join(' ');
}

} // namespace semblance::ui

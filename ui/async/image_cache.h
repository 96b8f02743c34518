#pragma once

#include "ui/async/task.h"

#include <QCache>
#include <QImage>
#include <QSet>

#include <deque>

namespace semblance::ui {

/// Pictures that are made in the background when they are first asked for. The latest requests are
/// served first and old ones are dropped, so what is on screen never waits for what scrolled by.
class ImageCache : public QObject {
    Q_OBJECT

public:
    using Key = std::int64_t;
    /// Tells the pictures that one key has had apart.
    using Version = std::uint64_t;
    /// Runs in the background. If it throws, that picture stays null, and failed() tells why unless
    /// it was only that the photo is gone.
    using Maker = std::function<QImage(Key)>;

    explicit ImageCache(int megabytes, QObject* parent = nullptr);

    /// Forgets the pictures of the maker before.
    void setMaker(Maker maker);
    /// Like setMaker(), but shows the old pictures until their successors arrive.
    void refreshWith(Maker maker);
    /// The same with the maker that it has.
    void refresh();

    /// Null until it has been made. One of another version stands in until then.
    [[nodiscard]] QImage find(Key key, Version version = 0);
    /// The same, without asking for it.
    [[nodiscard]] QImage peek(Key key) const;

Q_SIGNALS:
    void arrived();
    void failed(const QString& message);

private:
    struct Made {
        QImage image;
        int generation = 0;
        Version version = 0;
    };
    using Wanted = std::pair<Key, Version>;

    void makeNext();

    Maker maker_;
    int generation_ = 0;
    QCache<Key, Made> images_;
    /// The latest at the back.
    std::deque<Wanted> wanted_;
    QSet<Key> underWay_;
    Task making_;
};

} // namespace semblance::ui

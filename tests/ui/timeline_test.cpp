#include "tests/support/test.h"
#include "ui/models/timeline.h"

#include "core/collection/photo_edit.h"

namespace semblance::test {

class TimelineTest : public QObject {
    Q_OBJECT

    struct Shots {
        const char* date = "";
        int count = 1;
        const char* town = "";
    };

    static Photo photoFrom(const char* date, const char* town = "") {
        Photo photo{.facts = {{4, 3}}};
        photo.setMetadata({.taken = typedCaptureTime(date), .place = {.town = town}}, 0);
        return photo;
    }

    static QStringList headingsOf(std::initializer_list<Shots> all, PhotoOrder order) {
        const auto catalogue = std::make_shared<Catalogue>();
        for (const auto& [date, count, town] : all) {
            for (int i = 0; i < count; ++i) {
                Photo& photo = catalogue->photos.emplace_back(photoFrom(date, town));
                photo.key.id = std::ssize(catalogue->photos);
                photo.file.path = std::to_string(photo.key.id) + ".jpg";
            }
        }
        Job job;
        const auto list = ui::PhotoList::of(answer({.order = order}, {catalogue}, job), {});
        QStringList headings;
        for (const auto& [position, heading] : list->headings) {
            headings << heading;
        }
        return headings;
    }

private Q_SLOTS:
    void aDayIsHeadedWithItsPlaces() {
        QCOMPARE(headingsOf({{"2019-05-14 10:00", 32, "Venice"},
                             {"2019-05-15 10:00", 4, "Venice"},
                             {"2019-05-15 15:00", 6, "Padua"},
                             {"2019-05-16 10:00", 7}},
                            PhotoOrder::OldestFirst),
                 (QStringList{"Tuesday 14 May 2019 · Venice · 32 photos",
                              "Wednesday 15 May 2019 · Padua and Venice · 10 photos",
                              "Thursday 16 May 2019 · 7 photos"}));
    }

    void twoTimeZonesDoNotMakeTheDaysFlip() {
        const std::initializer_list<Shots> shots{{"2019-05-14 17:00:00+01:00", 6},
                                                 {"2019-05-15 02:00:00+09:00", 7},
                                                 {"2019-05-14 19:00:00+01:00", 8},
                                                 {"2019-05-15 04:00:00+09:00", 9}};
        QCOMPARE(
            headingsOf(shots, PhotoOrder::OldestFirst),
            (QStringList{"Tuesday 14 May 2019 · 6 photos", "Wednesday 15 May 2019 · 24 photos"}));
        QCOMPARE(
            headingsOf(shots, PhotoOrder::NewestFirst),
            (QStringList{"Wednesday 15 May 2019 · 9 photos", "Tuesday 14 May 2019 · 21 photos"}));
    }

    void partialDatesStayPartial() {
        QCOMPARE(
            headingsOf(
                {{"1984"}, {"January 1984", 2}, {"1984", 3}, {"June 1984", 20}, {"1984-06-09", 6}},
                PhotoOrder::NewestFirst),
            (QStringList{"Saturday 9 June 1984 · 6 photos", "June 1984 · 20 photos",
                         "January 1984 · 2 photos", "1984 · 4 photos"}));
        QCOMPARE(ui::dateText(photoFrom("1984")), "1984");
        QCOMPARE(ui::dateText(photoFrom("1984-06-09")), "9 Jun 1984");
        Photo corrected = photoFrom("2019-05-14 10:00");
        corrected.corrected = photoFrom("June 1984").tags;
        QCOMPARE(ui::dateText(corrected), "June 1984, set by you");
    }
};

SEMBLANCE_TEST(TimelineTest)

} // namespace semblance::test

#include "timeline_test.moc"

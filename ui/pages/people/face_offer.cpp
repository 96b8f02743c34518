#include "ui/pages/people/face_offer.h"

#include "core/collection/people/people.h"
#include "core/faces/face_finder.h"
#include "core/indexing/face_switch.h"
#include "core/networks/weights.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/weights_offer.h"

#include <QLocale>

namespace semblance::ui {

FaceOffer::FaceOffer(Workspace& workspace, Form form)
    : workspace_(&workspace),
      form_(form),
      detail_(paragraph({}, form == Form::Page ? "" : "caption")),
      weights_(new WeightsOffer(
          workspace, *this,
          {.name = form == Form::Page ? "Faces" : "FacesAgain",
           .folderTitle = tr("Choose the folder with the files for finding faces"),
           .network = &facesNetwork(),
           .turnOn = [](Collection& collection, Job&) { turnFaces(collection, true); }})) {
    setObjectName(form == Form::Page ? "faceOffer" : "faceOfferAgain");
    if (form == Form::Page) {
        QLayout* actions =
            row({Stretch{}, weights_->bar, weights_->stop, weights_->accept, Stretch{}}, 12);
        setLayout(column({row({label(tr("People"), "heading")}, 0, {16, 12, 16, 0}),
                          Wide{framed(makePage(actions))}},
                         0));
        setFocusPolicy(Qt::ClickFocus);
        setAccessibleName(tr("The offer to find faces"));
    } else {
        QLabel* title =
            paragraph(tr("The files that Semblance needs to find faces are missing"), "strong");
        withLook(this, "bar")
            ->setLayout(row({Wide{framed(column({title, detail_, weights_->failure}, 2))},
                             weights_->local, weights_->bar, weights_->stop, weights_->accept},
                            10, {18, 10, 14, 10}));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    }

    connect(weights_, &WeightsOffer::changed, this, &FaceOffer::refresh);
    connect(weights_, &WeightsOffer::finished, this, [this] {
        estimating_.stop();
        if (cost_) {
            cost_->bytes = 0;
        }
        refresh();
    });
    workspace.reportFailuresOf(estimating_);
    refresh();
}

QLayout* FaceOffer::makePage(QLayout* actions) {
    auto* emblem = new QToolButton;
    emblem->setIcon(icon("face"));
    emblem->setIconSize({56, 56});
    emblem->setFocusPolicy(Qt::NoFocus);
    emblem->setAttribute(Qt::WA_TransparentForMouseEvents);
    QLabel* title = paragraph(tr("Name a face once, and find that person everywhere"), "heading");
    QLabel* promise = paragraph(
        tr("Semblance can gather the faces in your photos, person by person. All of it stays on "
           "this computer, and it never guesses a name, an age, a sex or an origin."),
        "muted");
    for (QLabel* text : {title, promise, detail_, weights_->failure}) {
        text->setAlignment(Qt::AlignCenter);
    }
    forget_ = button(tr("Delete what is known of faces…"), "link");
    forget_->setObjectName("forgetKeptFaces");
    connect(forget_, &QPushButton::clicked, this, &FaceOffer::forgetRequested);
    QWidget* text =
        framed(column({Stretch{}, row({Stretch{}, emblem, Stretch{}}), title, promise, detail_,
                       weights_->failure, 4, actions, row({Stretch{}, weights_->local, Stretch{}}),
                       row({Stretch{}, forget_, Stretch{}}), 20, Stretch{}},
                      10));
    text->setMaximumWidth(540);
    return row({Wide{text}}, 0, {24, 24, 24, 24});
}

FaceOffer::Cost FaceOffer::costOf(const CollectionState& collection) {
    const Catalogue& catalogue = *collection.catalogue;
    Cost cost{facesNetwork().bytesToDownload(), catalogue.people->photosToGo()};
    if (!catalogue.people->areSought()) {
        const auto kept = storedFaces(*collection.library, catalogue, nullptr);
        cost.photos = std::ranges::count_if(catalogue.photos, [&](const Photo& photo) {
            return !catalogue.pairs.isLiveVideo(photo) && kept->find(photo.key.picture) == nullptr;
        });
        cost.knowsFaces = !kept->pictures.empty() ||
                          std::ranges::any_of(collection.picks->marks, [](const auto& marks) {
                              return !marks.second.corrections.faces.empty();
                          });
    }
    return cost;
}

void FaceOffer::estimate() {
    const CollectionState& shown = workspace_->session.shown();
    if (form_ == Form::Strip && shown.catalogue->people->photosToGo() == 0) {
        estimating_.stop();
        cost_.reset();
        refresh();
        return;
    }
    if (!shown.library || estimating_.busy()) {
        return;
    }
    const auto take = [this](const Cost& cost) {
        cost_ = cost;
        refresh();
    };
    estimating_.start(
        [shown, isMeasured = cost_ && cost_->secondsPerPhoto,
         early = estimating_.channel<Cost>(take), measures = form_ == Form::Page](Job&) {
            Cost cost = costOf(shown);
            if (measures) {
                if (!isMeasured) {
                    early(cost);
                }
                static const double measured = measureFaceSecondsPerPhoto();
                cost.secondsPerPhoto = measured;
            }
            return cost;
        },
        [this, take, catalogue = std::weak_ptr(shown.catalogue)](const Cost& cost) {
            take(cost);
            if (catalogue.lock() != workspace_->session.catalogue() &&
                parentWidget()->isVisible() && (form_ == Form::Strip || isVisible())) {
                estimate();
            }
        });
}

QString FaceOffer::costText() const {
    if (weights_->busy()) {
        return weights_->progressText();
    }
    if (!cost_) {
        return " ";
    }
    const auto photos = static_cast<int>(cost_->photos);
    const QString download =
        downloadText(cost_->bytes, QLocale().createSeparatedList({"github.com", "huggingface.co"}));
    if (form_ == Form::Strip) {
        return tr("%Ln photo(s) cannot be looked at without them.", nullptr, photos) + ' ' +
               download;
    }
    if (photos == 0 && cost_->knowsFaces) {
        return download + '\n' + tr("The faces that were found before are still known.");
    }
    if (!cost_->secondsPerPhoto) {
        return download + '\n' +
               tr("Looking at %Ln photo(s) takes some time, in the background.", nullptr, photos);
    }
    return download + '\n' +
           tr("Looking at %Ln photo(s) takes about %1, in the background.", nullptr, photos)
               .arg(roughDuration(*cost_->secondsPerPhoto * photos));
}

void FaceOffer::refresh() {
    const auto bytes = cost_ ? std::optional(cost_->bytes) : std::nullopt;
    detail_->setText(costText());
    weights_->refresh(form_ == Form::Page ? tr("Find faces") : tr("Download"), bytes);
    if (form_ == Form::Page) {
        forget_->setVisible(!weights_->busy() && cost_ && cost_->knowsFaces);
    } else {
        setVisible(bytes > 0);
    }
}

} // namespace semblance::ui

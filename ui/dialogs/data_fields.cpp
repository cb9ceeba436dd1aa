#include "ui/dialogs/data_fields.h"

#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QUrl>

namespace quantscope {

Path pathIn(const QLineEdit& field)
{
    const QString text = field.text().trimmed();
    return typedPath((text.startsWith("file://") ? QUrl(text).toLocalFile() : text).toStdString());
}

QSpinBox* makeCountBox(const QString& objectName, const QString& title, const QString& zeroText, int highest)
{
    auto* box = named(new QSpinBox, objectName, title);
    box->setRange(0, highest);
    box->setSpecialValueText(zeroText);
    return box;
}

QWidget* inRow(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    layout->setSpacing(scaled(8));
    row->setFocusProxy(*widgets.begin());
    return row;
}

QFormLayout* makeDataForm(QWidget* part, const QString& title, std::initializer_list<QWidget*> above)
{
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(scaled(8));
    if (!title.isEmpty())
        column->addWidget(new TextLabel(title, TextRole::PanelTitle));
    // A form mixes up the heights of labels that wrap, so those stay outside it.
    for (QWidget* widget : above)
        column->addWidget(widget);
    auto* form = new QFormLayout;
    column->addLayout(form);
    return form;
}

void addDataRow(QFormLayout& form, const QString& label, QWidget* field)
{
    auto* title = new QLabel(label);
    title->setBuddy(field);
    title->setMinimumSize(std::max(scaled(112), title->sizeHint().width()), scaled(26));
    form.addRow(title, field);
}

QWidget* makePathRow(QLineEdit* field, PathKind kind, const QString& filter, const Path& start)
{
    QPushButton* folder =
        makeButton(field->objectName() + "Folder", QCoreApplication::translate("quantscope::DataDialog", "Folder…"));
    QPushButton* file =
        makeButton(field->objectName() + "File", QCoreApplication::translate("quantscope::DataDialog", "File…"));
    const auto take = [field](const QString& path) {
        if (!path.isEmpty())
            field->setText(path);
    };
    const auto from = [field, start] { return field->text().isEmpty() ? pathToQt(start) : field->text(); };
    QObject::connect(folder, &QPushButton::clicked, field,
                     [=] { take(QFileDialog::getExistingDirectory(field, field->accessibleName(), from())); });
    // Samples have more extensions than a dialog has room to spell out.
    const QFileDialog::Options options =
        kind == PathKind::File ? QFileDialog::Options() : QFileDialog::HideNameFilterDetails;
    QObject::connect(file, &QPushButton::clicked, field, [=] {
        take(QFileDialog::getOpenFileName(field, field->accessibleName(), from(), filter, nullptr, options));
    });

    if (kind == PathKind::File)
        folder->hide();
    return inRow({field, folder, file});
}

void watchFieldsOf(QWidget& page, const std::function<void()>& onChange)
{
    for (const QLineEdit* field : page.findChildren<QLineEdit*>()) {
        // The one inside a spin box also changes when the box is merely shown.
        if (!qobject_cast<QAbstractSpinBox*>(field->parent()))
            QObject::connect(field, &QLineEdit::textChanged, &page, onChange);
    }
    for (const QCheckBox* box : page.findChildren<QCheckBox*>())
        QObject::connect(box, &QCheckBox::toggled, &page, onChange);
    for (const QSpinBox* box : page.findChildren<QSpinBox*>())
        QObject::connect(box, &QSpinBox::valueChanged, &page, onChange);
    for (const QDoubleSpinBox* box : page.findChildren<QDoubleSpinBox*>())
        QObject::connect(box, &QDoubleSpinBox::valueChanged, &page, onChange);
    for (const Segments* segments : page.findChildren<Segments*>())
        QObject::connect(segments, &Segments::chosen, &page, onChange);
    for (const QComboBox* box : page.findChildren<QComboBox*>())
        QObject::connect(box, &QComboBox::currentIndexChanged, &page, onChange);
}

} // namespace quantscope

#include "ui/dialogs/text_page.h"

#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_fields.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quantscope {

TextPage::TextPage(const TextOptions& initial, const Path& modelFolder)
    : m_tokenizer(named(new QLineEdit(pathToQt(initial.tokenizer)), "tokenizer", tr("Tokenizer"))),
      m_column(named(new QLineEdit, "textColumn", tr("Column that holds the text"))),
      m_secondColumn(named(new QLineEdit, "secondTextColumn", tr("Second column of a pair"))),
      m_maxTokens(makeCountBox("maxTokens", tr("Most tokens in a sample"), tr("automatic"))),
      m_form(makeDataForm(this, tr("How the text becomes tokens")))
{
    setObjectName("textPage");
    m_tokenizer->setPlaceholderText(tr("The one beside the model"));
    m_tokenizer->setToolTip(tr("A tokenizer.json, as Hugging Face publishes it with the model"));
    m_column->setPlaceholderText(tr("automatic"));
    m_column->setToolTip(tr("A heading, or a number from 1"));
    m_secondColumn->setPlaceholderText(tr("automatic"));
    m_secondColumn->setToolTip(tr("A second column, for pairs of sentences"));
    if (!initial.columns.empty())
        m_column->setText(toQt(initial.columns.front()));
    if (initial.columns.size() > 1)
        m_secondColumn->setText(toQt(initial.columns[1]));
    m_maxTokens->setValue(static_cast<int>(initial.maxTokens));

    addDataRow(*m_form, tr("To&kenizer"),
               makePathRow(m_tokenizer, PathKind::File, tr("Tokenizers (*.json);;All files (*)"), modelFolder));
    addDataRow(*m_form, tr("Col&umn"), m_column);
    addDataRow(*m_form, tr("&Paired with"), m_secondColumn);
    addDataRow(*m_form, tr("Most token&s"), m_maxTokens);
}

void TextPage::setOffersColumns(bool isOffered)
{
    const bool isInUse = !m_column->text().isEmpty() || !m_secondColumn->text().isEmpty();
    for (QLineEdit* field : {m_column, m_secondColumn})
        m_form->setRowVisible(field, isOffered || isInUse);
}

void TextPage::applyTo(TextOptions& options) const
{
    options.tokenizer = pathIn(*m_tokenizer);
    options.maxTokens = m_maxTokens->value();
    options.columns.clear();
    for (const QLineEdit* field : {m_column, m_secondColumn}) {
        if (!field->text().trimmed().isEmpty())
            options.columns.push_back(field->text().trimmed().toStdString());
    }
}

} // namespace quantscope

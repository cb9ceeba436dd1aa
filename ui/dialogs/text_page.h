#pragma once

#include "core/samples/sample_set.h"

#include <QWidget>

class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace quantscope {

/// The part of the data dialog that says how text becomes tokens.
class TextPage : public QWidget {
    Q_OBJECT

public:
    TextPage(const TextOptions& initial, const Path& modelFolder);

    /// Changes only what it has fields for.
    void applyTo(TextOptions& options) const;
    /// Plain lines have no columns to choose.
    void setOffersColumns(bool isOffered);

private:
    QLineEdit* m_tokenizer;
    QLineEdit* m_column;
    QLineEdit* m_secondColumn;
    QSpinBox* m_maxTokens;
    QFormLayout* m_form;
};

} // namespace quantscope

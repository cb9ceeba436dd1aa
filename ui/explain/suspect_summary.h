#pragma once

#include "ui/explain/inquiry.h"

#include <QWidget>

class QLabel;

namespace quantscope {

class TextLabel;

/// Names the inquiry's row, and says in one sentence why it causes its share of the error.
class SuspectSummary : public QWidget {
    Q_OBJECT

public:
    explicit SuspectSummary(Inquiry& inquiry, QWidget* parent = nullptr);

    /// The sentence alone, for a low window.
    void setBrief(bool isBrief);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Fact {
        TextLabel* title = nullptr;
        TextLabel* value = nullptr;
    };

    void showChoice();
    QString costs(const ShareRow& row) const;

    Inquiry& m_inquiry;
    TextLabel* m_name;
    TextLabel* m_remark;
    TextLabel* m_costs;
    QLabel* m_why;
    QWidget* m_facts;
    Fact m_activations;
    Fact m_weights;
    Fact m_outliers;
};

} // namespace quantscope

#pragma once

#include <QWidget>

class QGridLayout;
class QLabel;

namespace quantscope {

struct Fact {
    QString name{};
    QString value{};
    QString toolTip{};
};

/// A few facts, each with a muted name at the left and its value at the right. Long values wrap.
class FactList : public QWidget {
public:
    explicit FactList(const QString& objectName, QWidget* parent = nullptr);

    void setFacts(const std::vector<Fact>& facts);
    /// Empty if there is no such fact.
    QString valueOf(const QString& name) const;

private:
    QGridLayout* m_grid;
    /// Rows are kept and hidden, so that a new selection does not make the panel flicker.
    std::vector<std::pair<QLabel*, QLabel*>> m_rows;
};

} // namespace quantscope

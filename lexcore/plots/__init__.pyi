from .dictionary import entry_bars as entry_bars, rate_bars as rate_bars, score_boxes as score_boxes
from .directions import (
    group_strips as group_strips,
    parallelogram_panel as parallelogram_panel,
    rating_scatter as rating_scatter,
    scale_line as scale_line,
    scale_plane as scale_plane,
    scale_spread as scale_spread,
    stage_dots as stage_dots,
)
from .evaluation import comparison_chart as comparison_chart, score_chart as score_chart, survival_bars as survival_bars
from .expansion import (
    expansion_curves as expansion_curves,
    method_bars as method_bars,
    prior_bars as prior_bars,
    score_parts as score_parts,
    seed_panel as seed_panel,
    variances as variances,
)
from .lesson import (
    cosine_bars as cosine_bars,
    drift_scatter as drift_scatter,
    leakage_bars as leakage_bars,
    length_curves as length_curves,
    toy_forces as toy_forces,
)
from .study import (
    algorithm_points as algorithm_points,
    heat_map as heat_map,
    influence_bars as influence_bars,
    parameter_curve as parameter_curve,
    trade_offs as trade_offs,
)
from .tuning import (
    cost_curve as cost_curve,
    distance_distributions as distance_distributions,
    force_bars as force_bars,
    margin_curves as margin_curves,
    shift_bars as shift_bars,
)
from .words import distance_slopes as distance_slopes, journey as journey, word_panel as word_panel

:- module(semsim_values, []).
:- reexport(core/values, [compare_values/3, sum_values/2]).

/** <module> Compare quantities and dates: the public library(semsim/values)
*/

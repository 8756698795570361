"""First step: a user's table or arrays become checked cases, with any doubts."""

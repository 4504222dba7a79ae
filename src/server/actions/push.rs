//! Asking to be told of one's turns.

use crate::server::store::Subscriber;
use crate::server::{caller::Caller, json::json, system::now};
use crate::table::{Problem, ProblemCode, Subscription};

impl Caller {
    pub async fn push_key(&self) -> Result<Option<String>, Problem> {
        let Some(push) = self.app.push else { return Ok(None) };
        Ok(Some(push.public_key().await?))
    }

    pub async fn notify(&self, subscription: Subscription, on: bool) -> Result<(), Problem> {
        if !on {
            return Ok(self.app.store.unsubscribe(self.browser, &subscription.endpoint).await?);
        }
        let Some(push) = self.app.push else {
            return Err(Problem::new(ProblemCode::NoPush, "this server sends no push messages"));
        };
        push.check(&subscription)?;
        let subscriber = Subscriber { subscription, site: self.site.origin() };
        let charge = self.account().charge(json(&subscriber).len(), false)?;
        self.app.store.subscribe(self.browser, &subscriber, now()).await?;
        charge.pay();
        Ok(())
    }
}
